/* The solver's baseline: every mask in turn, for someone whose utility is the square root.
   Its arguments are the amounts, and then each offer's cases left and share of the mean. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { CASES = 26 };

int main(int count, char **words) {
  double amounts[CASES], shares[CASES + 1] = {0};
  for (int at = 0; at < CASES; at++) amounts[at] = atof(words[1 + at]);
  for (int at = 1 + CASES; at + 1 < count; at += 2) shares[atoi(words[at])] = atof(words[at + 1]);

  const unsigned full = (1u << CASES) - 1;
  double *worth = calloc(full + 1ul, sizeof(double));
  for (unsigned mask = 1; mask <= full; mask++) {
    double after = 0, money = 0;
    for (unsigned bits = mask; bits; bits &= bits - 1) {
      after += worth[mask ^ (bits & -bits)];
      money += amounts[__builtin_ctz(bits)];
    }
    int left = __builtin_popcount(mask);
    double best = left == 1 ? sqrt(money) : after / left;
    if (shares[left] > 0) best = fmax(best, sqrt(shares[left] * money / left));
    worth[mask] = best;
  }
  printf("%.2f\n", worth[full] * worth[full]);
}
