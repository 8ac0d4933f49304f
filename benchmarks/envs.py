"""Steps a second of the vector environment, beside Gymnasium's vector CartPole."""

import statistics
import time

import gymnasium
import numpy as np

import dond.envs  # noqa: F401


def rate(name, count, actions):
    """By processor time. As in CartPole, a step that only resets a game counts too."""
    env = gymnasium.make_vec(name, num_envs=count, vectorization_mode="vector_entry_point")
    env.reset(seed=1)
    began = time.process_time()
    for each in actions:
        env.step(each)
    return actions.size / (time.process_time() - began)


def main():
    for count in 16, 256, 1_024, 4_096, 16_384:
        # Random answers end a game in two steps, so a third of all steps are shuffles.
        actions = np.random.default_rng(1).integers(2, size=(300, count))
        turns = [
            [rate(name, count, actions) for name in ("dond/Show-v0", "CartPole-v1")]
            for _ in range(7)
        ]
        show, cart_pole = map(statistics.median, zip(*turns, strict=True))
        print(
            f"{count:6,} games {show:12,.0f} steps/s   "
            f"CartPole {cart_pole:12,.0f}   ratio {show / cart_pole:.2f}"
        )


if __name__ == "__main__":
    main()
