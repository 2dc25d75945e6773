"""Runs the test_* functions of a script, and reports them in the Test Anything Protocol."""

import faulthandler
import signal
import sys
import time
import traceback


def main(namespace):
    known = {name: test for name, test in namespace.items() if name.startswith("test_")}
    names = sys.argv[1:] or known
    if not names or set(names) - set(known):
        print("Bail out! No such test:", *[name for name in names if name not in known] or ["test_*"])
        sys.exit(2)
    # A crash, or Meson ending a hang, shows where it happened.
    faulthandler.enable()
    faulthandler.register(signal.SIGTERM, chain=True)
    tests = [known[name] for name in names]
    failed = False
    print(f"1..{len(tests)}")
    for number, test in enumerate(tests, 1):
        began = time.monotonic()
        try:
            test()
            print(f"ok {number} {test.__name__}", flush=True)
        except Exception:
            failed = True
            traceback.print_exc()
            print(f"not ok {number} {test.__name__}", flush=True)
        print(f"# {time.monotonic() - began:.1f} s", flush=True)
    sys.exit(failed)
