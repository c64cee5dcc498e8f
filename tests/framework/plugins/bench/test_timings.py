import random

from sleigh.plugins.bench.timings import Samples


def test_noise_is_rarely_called_a_change():
    rng = random.Random(3)

    def noisy(scale):
        return Samples([scale * rng.lognormvariate(0, 0.2) for _ in range(20)])

    assert {noisy(1).change_from(noisy(1)) for _ in range(300)} == {"same"}
    assert {noisy(1).change_from(noisy(3)) for _ in range(300)} == {"faster"}
