"""What a player does in the profile menu, and to earn a place on the leaderboard."""


def open_menu(player, item):
    player.wait_for_main_window()
    player.press("^Playing as ")
    player.press(item)


def register(player, name, password=None):
    """Returns the recovery code."""
    open_menu(player, "^New Profile")
    player.wait_for_dialog("New Profile")
    player.fill("^Name$", name)
    if password:
        player.fill("^Password \\(optional\\)$", password)
        player.fill("^Password again$", password)
    player.press("^Create Profile$")
    code = password and player.sees(r"^\w{4}(-\w{4}){4}$")
    if password:
        player.press("Written It Down")
    # A dialog inside the window takes the keys until it has faded.
    player.sees_no("Written It Down|^Create Profile$")
    player.wait_for_main_window()
    return code


def sign_in(player, name, password):
    if "Who’s playing?" in player.texts():
        player.press(f"^{name}$")
    else:
        open_menu(player, f"^{name}$")
    player.wait_for_dialog("Sign In")
    player.type(password)


def finish_a_game(player):
    player.keys("ctrl+n")
    player.skip_carving()
    player.walk(player.route_home())
    player.sees("Not One Wrong Turn")
