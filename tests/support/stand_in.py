"""A stand-in for the site: a real HTTP server on loopback, with puzzles of our own."""

import html
import re
import threading
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

TOKEN = "53616c7465645f5f" + "a1" * 56
RENEWED_TOKEN = "53616c7465645f5f" + "b2" * 56
OTHER_TOKEN = "53616c7465645f5f" + "c3" * 56
ANSWER_PATH = "/2021/day/1/answer"

PART_ONE = """<p>The elves have weighed their parcels. For example, suppose the list is:</p>
<pre><code>4
15
23
</code></pre>
<p>In this example, the total weight is <code><em>42</em></code>.</p>
<p><em>What is the total weight</em> of your parcels?</p>"""
PART_TWO = """<p>Only the <em>heaviest</em> parcel matters.</p>
<p>In the example above, the heaviest parcel weighs <code><em>23</em></code>.</p>
<p><em>What does your heaviest parcel weigh?</em></p>"""


@dataclass
class Request:
    path: str
    query: dict
    headers: dict
    form: dict
    user: int | None


@dataclass
class Reply:
    body: bytes | str = b""
    status: int = 200
    content_type: str = "text/html"
    location: str | None = None
    promised_bytes: int | None = None
    delay: float = 0
    raw: Iterable[bytes] | None = None
    """If given, these pieces are the whole reply, from its status line on."""


def text(body, status=200, **more):
    return Reply(body, status, "text/plain", **more)


def page(main, user=7):
    header = f'<div class="user">Elf {user}</div>' if user else '<a href="/2021/auth/login">[Log In]</a>'
    return Reply(f"<!DOCTYPE html><html><body><header>{header}</header><main>{main}</main></body></html>")


def verdict(words):
    return page(f"<article><p>{words}</p></article>")


class StandIn:
    def __init__(self):
        self.users = {TOKEN: 7, RENEWED_TOKEN: 7, OTHER_TOKEN: 8}
        self.inputs = defaultdict(lambda: b"100\n200\n300\n")
        self.answers = defaultdict(lambda: ("600", "300"))
        self.articles = defaultdict(lambda: (PART_ONE, PART_TWO))
        self.stars = defaultdict(int)
        self.lengths = {}
        self.overrides = {}
        """By path: a Reply, a function of the request, or a list of them to use up."""
        self.requests = []
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.site = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def paths(self, ending=""):
        return [request.path for request in self.requests if request.path.endswith(ending)]

    def reply_to(self, request):
        self.requests.append(request)
        reply = self.overrides.get(request.path)
        if isinstance(reply, list):
            reply = reply.pop(0) if reply else None
        reply = (reply(request) if callable(reply) else reply) or self.usual_reply(request)
        self._closing.wait(reply.delay)
        return reply

    def usual_reply(self, request):
        if request.path == "/settings":
            return page(f"<code>ownerproof-{request.user}-1-ab</code>") if request.user else _to_front()
        if re.fullmatch(r"/\d+", request.path):
            return self.calendar(int(request.path[1:]), request.user)
        if not (found := re.fullmatch(r"/(\d+)/day/(\d+)(/input|/answer)?", request.path)):
            return text("404 Not Found\n", 404)
        puzzle = int(found[1]), int(found[2])
        if found[3] == "/answer":
            return self.judge(puzzle, request.form) if request.user else _to_front()
        if found[3]:
            return text(self.inputs[puzzle]) if request.user else text("Please log in.\n", 400)
        return self.puzzle_page(puzzle, request.user)

    def calendar(self, year, user):
        marks = (
            '<span class="calendar-mark-complete">*</span><span class="calendar-mark-verycomplete">*</span>'
        )
        classes = ["", "calendar-complete", "calendar-verycomplete"]
        links = (
            f'<a class="calendar-day{d} {classes[self.stars[year, d]]}">{marks}</a>' for d in range(25, 0, -1)
        )
        return page(f'<pre class="calendar">{"".join(links)}</pre>', user)

    def judge(self, puzzle, form):
        level, answer = int(form["level"]), form["answer"]
        if level != self.stars[puzzle] + 1:
            return verdict("You don't seem to be solving the right level.  Did you already complete it?")
        if level == 2 and self.is_last(puzzle):
            self.stars[puzzle] = 2
            return verdict(f"Congratulations!  You've finished every puzzle in Advent of Code {puzzle[0]}!")
        if answer == (right := self.answers[puzzle][level - 1]):
            self.stars[puzzle] = level
            return verdict("That&#39;s the right answer!  You are <span>one gold star</span> closer.")
        hint = ""
        if answer.isdecimal():
            hint = f"; your answer is too {'high' if int(answer) > int(right) else 'low'}"
        return verdict(f"That's not the right answer{hint}.  Please wait one minute before trying again.")

    def posts(self):
        return [(request.form["level"], request.form["answer"]) for request in self.requests if request.form]

    def puzzle_page(self, puzzle, user):
        stars = self.stars[puzzle] if user else 0
        titles = [f"<h2>--- Day {puzzle[1]}: Parcels ---</h2>", '<h2 id="part2">--- Part Two ---</h2>']
        main = ""
        for index, article in enumerate(self.articles[puzzle][: stars + 1]):
            main += f'<article class="day-desc">{titles[index]}{article}</article>'
            if index < stars and not (index and self.is_last(puzzle)):
                answer = html.escape(self.answers[puzzle][index])
                main += f"<p>Your puzzle answer was <code>{answer}</code>.</p>"
        if stars == 2:
            main += "<p>Both parts of this puzzle are complete! They provide two gold stars: **</p>"
        elif user and not (stars and self.is_last(puzzle) and not self.has_all_other_stars(puzzle)):
            field = 'type="hidden" value="0"' if stars and self.is_last(puzzle) else 'type="text"'
            level = f'<input type="hidden" name="level" value="{stars + 1}"/>'
            main += f'<form method="post">{level}<input name="answer" {field}/></form>'
        return page(main, user)

    def has_all_other_stars(self, puzzle):
        return all(self.stars[puzzle[0], day] == 2 for day in range(1, puzzle[1]))

    def is_last(self, puzzle):
        return puzzle[1] == self.lengths.get(puzzle[0], 25 if puzzle[0] < 2025 else 12)


def _to_front():
    return Reply(status=302, location="/")


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site, address = self.server.site, urlsplit(self.path)
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        form, query = ({k: v for k, [v] in parse_qs(part).items()} for part in (sent, address.query))
        user = site.users.get(self.headers.get("Cookie", "").removeprefix("session="))
        reply = site.reply_to(Request(address.path, query, dict(self.headers), form, user))
        body = reply.body.encode() if isinstance(reply.body, str) else reply.body
        try:
            if reply.raw:
                self.wfile.writelines(reply.raw)
                return
            self.send_response(reply.status)
            self.send_header("Content-Type", reply.content_type)
            self.send_header("Content-Length", reply.promised_bytes or len(body))
            if reply.location:
                self.send_header("Location", reply.location)
            self.end_headers()
            self.wfile.write(body)
        except OSError:
            pass  # The client gave up, as some tests want it to.

    do_POST = do_GET

    def log_message(self, *_):
        pass
