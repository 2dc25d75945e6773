import json
import subprocess

import home
import tap
from keyring import Keyring
from player import PROGRAM, Player, wait_until
from profiles import finish_a_game, open_menu, register, sign_in

QUICK = {"watch_carving": "false"}
PASSWORD = "correct-horse-91"


def test_two_players_reach_the_leaderboard():
    with Player(**QUICK) as player, Keyring(player.home) as keyring:
        player.start()
        player.sees("^Playing as Guest$")
        finish_a_game(player)
        code = register(player, "Ada", PASSWORD)
        player.sees("^Playing as Ada$")

        register(player, "<b>%s")
        player.sees("^Playing as <b>%s$")
        finish_a_game(player)
        player.keys("ctrl+n")
        player.skip_carving()
        player.walk(player.route_home()[:3])

        sign_in(player, "Ada", "wrong")
        player.sees("not right")
        player.sees("^Playing as <b>%s$")
        player.type(PASSWORD)
        player.sees("^Playing as Ada$")
        home.sees_nothing_to_continue(player)
        player.wait_for_main_window()

        player.keys("ctrl+l")
        player.wait_for_dialog("Leaderboard")
        player.sees("Player: Ada")
        player.sees("Player: <b>%s")
        player.sees_no("Player: Guest")
        player.keys("ctrl+w")
        open_menu(player, "^<b>%s$")
        player.sees("^Playing as <b>%s$")
        home.continue_game(player)
        player.sees("^3 steps$")
        player.quit()

        (verifier,) = keyring.secrets()
        assert verifier.startswith("$argon2id$v=19$m=65536,t=3,p=1$")
        for path in player.home.rglob("*"):
            for secret in [PASSWORD, code, code.replace("-", ""), verifier]:
                assert not path.is_file() or secret.encode() not in path.read_bytes(), path


def test_waiting_and_staying_signed_in_outlast_a_restart():
    with Player() as player, Keyring(player.home):
        player.start()
        register(player, "Ada", PASSWORD)
        player.quit()
        player.start()
        player.sees("^Playing as Guest$")
        sign_in(player, "Ada", "wrong")
        player.sees("not right")
        player.keys("Escape")
        player.wait_for_main_window()
        player.quit()

        (path,) = player.data.glob("profiles/*/profile.json")
        profile = json.loads(path.read_text())
        assert profile["password"]["failures"] == 1
        path.write_text(json.dumps(profile | {"password": profile["password"] | {"failures": 9}}))
        player.start()
        sign_in(player, "Ada", PASSWORD)
        player.sees("Too many wrong guesses")
        player.kill()

        path.write_text(json.dumps(profile))
        player.start()
        player.press("^Ada$")
        player.wait_for_dialog("Sign In")
        player.toggle("Stay Signed In")
        player.fill("^Password$", PASSWORD)
        player.press("^Sign In$")
        player.sees("^Playing as Ada$")
        player.wait_for_main_window()
        player.quit()
        player.start()
        player.sees("^Playing as Ada$")


def test_keyring_reset_then_absent():
    with Player() as player, Keyring(player.home) as keyring:
        player.start()
        code = register(player, "Ada", PASSWORD)
        open_menu(player, "^Sign Out$")
        player.quit()

        keyring.reset()
        player.start()
        sign_in(player, "Ada", PASSWORD)
        player.sees("no longer has this password")
        player.sees("^Playing as Guest$")
        player.press("Recovery Code")
        player.wait_for_dialog("Recover Profile")
        player.type(code.lower().replace("-", " "))
        player.wait_for_dialog("New Password")
        player.fill("^Password \\(optional\\)$", "second")
        player.fill("^Password again$", "second")
        player.press("^Save$")
        assert player.sees(r"^\w{4}(-\w{4}){4}$") != code
        player.press("Written It Down")
        open_menu(player, "^Sign Out$")
        player.quit()

        keyring.stop()
        player.start()
        sign_in(player, "Ada", "second")
        player.sees("has none running")
        player.keys("Escape")
        register(player, "Bo")
        player.sees("^Playing as Bo$")


def test_rename_change_password_and_delete():
    with Player() as player, Keyring(player.home) as keyring:
        player.start()
        register(player, "Ada", PASSWORD)
        before = keyring.secrets()
        open_menu(player, "^Edit Profile")
        player.wait_for_dialog("Edit Profile")
        player.type(" GUEST ")
        player.sees("already a player")
        player.fill("^Name$", "Ida")
        player.press("^Change Password")
        player.wait_for_dialog("Is It You?")
        player.type(PASSWORD)
        player.wait_for_dialog("New Password")
        player.fill("^Password \\(optional\\)$", "second")
        player.fill("^Password again$", "second")
        player.press("^Save$")
        player.press("Written It Down")
        player.sees("^Playing as Ida$")
        wait_until(lambda: len(keyring.secrets()) == 1 and keyring.secrets() != before, "the old verifier to go")

        open_menu(player, "^Edit Profile")
        player.press("^Delete Profile")
        player.wait_for_dialog("Is It You?")
        player.type("second")
        player.press("^Delete for Good$")
        player.sees("^Playing as Guest$")
        wait_until(lambda: not keyring.secrets() and not list(player.data.glob("profiles/*-*")), "the profile to go")


def test_restore_a_deleted_profile_or_delete_it_for_good():
    def delete_and_open():
        open_menu(player, "^Edit Profile")
        player.press("^Delete Profile")
        player.answer("Delete Profile?", "^Delete$")
        player.sees("^Playing as Guest$")
        open_menu(player, r"^Restore Ada \(30 days left\)")

    with Player() as player:
        player.start()
        register(player, "Ada")
        delete_and_open()
        player.answer("Deleted Profile", "^Restore$")
        player.sees("^Playing as Ada$")

        delete_and_open()
        player.press("^Delete for Good…$")
        assert list(player.data.glob("profiles/*-*"))
        player.answer("Delete for Good?", "^Delete for Good$")
        wait_until(lambda: not list(player.data.glob("profiles/*-*")), "the profile to go")


def test_closing_the_window_signs_out():
    with Player() as player, Keyring(player.home):
        player.start()
        register(player, "Ada", PASSWORD)
        subprocess.run([PROGRAM, "--leaderboard"], env=player.environment, check=True)
        player.sees("No Results Yet")
        subprocess.run([PROGRAM], env=player.environment, check=True)
        player.wait_for_main_window()
        player.keys("ctrl+w")
        player.sees_no("^Playing as")
        subprocess.run([PROGRAM], env=player.environment, check=True)
        player.sees("^Playing as Guest$")


def test_second_launches():
    with Player(**QUICK) as player:
        player.start()
        subprocess.run([PROGRAM, "--leaderboard"], env=player.environment, check=True)
        player.sees("No Results Yet")

        # With no bus to find the first copy on, only the lock stands in the way.
        alone = player.environment | {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "GTK_A11Y": "none", "G_DEBUG": ""}
        with subprocess.Popen([PROGRAM, "--classic"], env=alone, stderr=subprocess.PIPE, text=True) as second:
            refused = any("Another copy of Clew" in line for line in second.stderr)
            second.terminate()
        assert refused and not player.saves()


def test_keyring_stuck_at_its_prompt():
    with Player() as player, Keyring(player.home) as keyring:
        player.start()
        code = register(player, "Ada", PASSWORD)
        player.quit()

        keyring.stop()
        keyring.start(unlocked=False)
        player.start()
        sign_in(player, "Ada", PASSWORD)
        player.sees("Waiting for the keyring")
        player.clock.run_out_on_keyring()
        player.sees("keyring is not answering")
        player.sees("^Playing as Guest$")
        player.press("Recovery Code")
        player.fill("^Recovery code$", code)
        player.press("^Continue$")
        player.sees("^Playing as Ada$")
        player.process.terminate()
        player.wait_for_exit()


tap.main(globals())
