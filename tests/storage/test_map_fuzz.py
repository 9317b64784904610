from collections import Counter

from tools.fuzz_maps import Fuzzer


def test_a_damaged_map_is_refused_or_plays_to_an_end(tmp_path):
    fuzzer = Fuzzer(tmp_path / "maps")
    try:
        outcomes = Counter(fuzzer.trial(seed) for seed in range(40))
    finally:
        fuzzer.close()
    assert outcomes.keys() == {"refused", "played"}
