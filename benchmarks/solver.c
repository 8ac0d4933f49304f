/* The baseline: the same values from a plain loop over every mask. Reads its problem from stdin. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n;
    double amount[32], share[33] = {0}, power[33], weight[33][32];
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%lf", &amount[i]) != 1) return 1;
    double floor, s, p;
    int size;
    if (scanf("%lf", &floor) != 1) return 1;
    while (scanf("%d %lf %lf", &size, &s, &p) == 3) {
        share[size] = size < n ? s : 0, power[size] = p;
        for (int i = 0; i < n; i++) weight[size][i] = pow(amount[i] - floor, p);
    }
    double *value = malloc(sizeof(double) << n);
    for (unsigned mask = 1; mask < 1u << n; mask++) {
        int k = __builtin_popcount(mask), low = __builtin_ctz(mask), high = 31 - __builtin_clz(mask);
        double total = 0, sum = 0;
        for (unsigned rest = mask; rest && k > 1; rest &= rest - 1) total += value[mask ^ (rest & -rest)];
        value[mask] = k > 1 ? total / k : amount[low];
        if (!share[k]) continue;
        for (unsigned rest = mask; rest; rest &= rest - 1) sum += weight[k][__builtin_ctz(rest)];
        double offer = floor + share[k] * pow(sum / k, 1 / power[k]);
        value[mask] = fmax(value[mask], fmin(fmax(offer, amount[low]), amount[high]));
    }
    printf("%.4f\n", value[(1u << n) - 1]);
}
