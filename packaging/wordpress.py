"""Post the example year to a real WordPress on loopback, check the posts, and photograph them in Chromium.

    sudo apt-get install --no-install-recommends wordpress wordpress-theme-twentytwentythree \\
        mariadb-server php-cli php-xml php-mbstring chromium
    python packaging/wordpress.py PICTURE-FOLDER

It runs on a copy of Debian's WordPress in a temporary folder, and uses none of the system's services.
"""

import getpass
import html
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx

from depesche.desk.demo import DEMO_TURNS, demo_mails, new_demo_game

HOST = "127.0.0.1"
ROLES = ("editor", "author")  # an author lacks unfiltered_html, and may add no category
PRESS = "Betreff: D-0000 – H1901 – Italien\n\nPresse:\n[gallery] <script>alert(1)</script> & „Grüße“ aus C:\\Rom -- :-)"

CONFIGURATION = """<?php
define('DB_NAME', 'blog'); define('DB_USER', 'root'); define('DB_PASSWORD', ''); define('DB_CHARSET', 'utf8mb4');
define('DB_HOST', 'localhost:{socket}'); define('WP_HOME', '{site}'); define('WP_SITEURL', '{site}');
define('WP_ENVIRONMENT_TYPE', 'local'); // allows application passwords without TLS
define('WP_HTTP_BLOCK_EXTERNAL', true); define('DISABLE_WP_CRON', true); define('AUTOMATIC_UPDATER_DISABLED', true);
function wp_mail() {{ return true; }}
$table_prefix = 'wp_';
if (!defined('ABSPATH')) define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';
"""
INSTALLATION = """
define('WP_INSTALLING', true); require 'wp-load.php'; require 'wp-admin/includes/upgrade.php';
wp_install('Diplomacy-Club', 'admin', 'admin@example.org', false, '', wp_generate_password());
update_option('show_avatars', 0);
foreach (array_slice($argv, 1) as $role) {
    $id = wp_insert_user(['user_login' => $role, 'user_pass' => wp_generate_password(), 'role' => $role]);
    $passwords[$role] = WP_Application_Passwords::create_new_application_password($id, ['name' => 'Depesche'])[0];
}
echo json_encode(array_map('WP_Application_Passwords::chunk_password', $passwords));
"""
PERMALINKS = "require 'wp-load.php'; $wp_rewrite->set_permalink_structure($argv[1]); flush_rewrite_rules(false);"


@dataclass(frozen=True)
class WordPress:
    folder: Path
    site: str
    passwords: dict[str, str]

    def posts(self, role: str) -> Any:
        query = {"rest_route": "/wp/v2/posts", "status": "publish,draft", "context": "edit", "search": "Auswertung"}
        login = role, self.passwords[role]
        return httpx.get(self.site, params=query, auth=login, trust_env=False, timeout=60).raise_for_status().json()


def run(*words: object, **details: Any) -> str:
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True, **details)
    if done.returncode:
        sys.exit(f"{words[0]} has failed:\n{done.stdout}{done.stderr}")
    return str(done.stdout)


@contextmanager
def serving(*words: object) -> Iterator[None]:
    with subprocess.Popen(list(map(str, words)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


@contextmanager
def wordpress(scratch: Path) -> Iterator[WordPress]:
    with socket.create_server((HOST, 0)) as listener:
        place = f"{HOST}:{listener.getsockname()[1]}"
    folder, database = scratch / "wordpress", scratch / "database.socket"
    shutil.copytree("/usr/share/wordpress", folder, ignore=shutil.ignore_patterns(".htaccess"))
    (folder / "wp-config.php").write_text(CONFIGURATION.format(socket=database, site=f"http://{place}"))
    common = ("--no-defaults", f"--datadir={scratch / 'database'}", f"--user={getpass.getuser()}")
    run("mariadb-install-db", *common, "--auth-root-authentication-method=normal", "--skip-name-resolve")
    with serving("/usr/sbin/mariadbd", *common, "--skip-networking", f"--socket={database}"):
        for _attempt in range(300):
            if not database.exists():
                time.sleep(0.2)
        run("mariadb", "--no-defaults", f"--socket={database}", "--user=root", "--execute=CREATE DATABASE blog")
        with serving("php", "-S", place, "-t", folder):
            passwords = json.loads(run("php", "-r", INSTALLATION, *ROLES, cwd=folder))
            yield WordPress(folder, f"http://{place}", passwords)


def check(holds: object, what: str) -> None:
    print(f"  {'ok' if holds else 'FAILED'}: {what}", flush=True)
    if not holds:
        sys.exit(1)


def photograph(link: str, picture: Path, width: int, scratch: Path) -> None:
    quiet = ("--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync")
    run(
        *("chromium", "--headless", "--disable-gpu", "--no-first-run", *quiet, *["--no-sandbox"] * (os.geteuid() == 0)),
        *(f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}", f"--user-data-dir={scratch / 'chromium'}"),
        *(
            "--hide-scrollbars",
            "--virtual-time-budget=20000",
            f"--window-size={width},6400",
            f"--screenshot={picture}",
            link,
        ),
    )


def try_as(role: str, blog: WordPress, scratch: Path, pictures: Path) -> None:
    desk = new_demo_game(scratch / f"{role}.depesche")
    desk.configure({"language": "de"})
    environment = os.environ | {"DEPESCHE_BLOG_PASSWORD": blog.passwords[role]}

    def depesche(command: str, *words: str) -> None:
        print(" ", run(sys.executable, "-m", "depesche_app", command, desk.path, *words, env=environment).strip())

    def own_posts() -> Any:
        return [post for post in blog.posts(role) if post["id"] not in earlier]

    earlier = {post["id"] for post in blog.posts(ROLES[0])}
    for turn in DEMO_TURNS:
        desk.import_files([demo_mails(turn)])
        desk.adjudicate()
    depesche("account", "--blog", blog.site.replace("://", f"://{role}@"), "--test")
    depesche("post", "--draft")
    check([post["status"] for post in own_posts()] == ["draft"], "one draft")
    desk.undo()
    desk.import_text(PRESS)
    desk.adjudicate(force=True)
    depesche("post")
    check([post["status"] for post in own_posts()] == ["publish"], "the correction is the same post, now published")
    post = own_posts()[0]
    page = post["content"]["rendered"]
    check(
        "D-0000" in post["title"]["raw"] and len(post["categories"]) == 1 and post["categories"] != [1],
        "title, category",
    )
    sources = re.findall(r'<img[^>]* src="([^"]+)"', page)
    check([httpx.get(source, trust_env=False).content[1:4] for source in sources] == [b"PNG"] * 2, "both maps load")
    check("Garamond" in page.partition(">")[0], "the typeface is kept")
    check("<u " in page, "failed orders are underlined")
    check("<script" not in page and "gallery" in page and "C:\\Rom" in page, "a player's press stays text")
    check("aus C:\\Rom -- :-)" in html.unescape(page), "the press is word for word")
    for width in (1366, 500):
        photograph(post["link"], pictures / f"{role}-{width}.png", width, scratch)


def main(pictures: Path) -> None:
    pictures.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as name, wordpress(Path(name)) as blog:
        os.environ["DEPESCHE_HOME"] = f"{name}/home"
        for role, permalinks in zip(ROLES, ("/%postname%/", ""), strict=True):
            print(f"As an {role}, with {'pretty' if permalinks else 'plain'} permalinks:")
            run("php", "-r", PERMALINKS, permalinks, cwd=blog.folder)
            try_as(role, blog, Path(name), pictures)
    print(f"The pictures are in {pictures}.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).absolute())
