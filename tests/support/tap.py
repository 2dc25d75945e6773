"""Runs the test_* functions of a script, and reports them in the Test Anything Protocol."""

import sys
import traceback


def main(namespace):
    tests = [test for name, test in namespace.items() if name.startswith("test_")]
    tests = [test for test in tests if len(sys.argv) == 1 or test.__name__ in sys.argv]
    failed = False
    print(f"1..{len(tests)}")
    for number, test in enumerate(tests, 1):
        try:
            test()
            print(f"ok {number} {test.__name__}", flush=True)
        except Exception:
            failed = True
            traceback.print_exc()
            print(f"not ok {number} {test.__name__}", flush=True)
    sys.exit(failed)
