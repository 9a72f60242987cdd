"""A no-PM game whose vote is on a forum."""

from datetime import timedelta

from tests.support.club import NO_PM
from tests.support.phrases import Text

PASSWORD = "пароль-1"
VOTING = {"voting": "forum"}


class ForumGame:
    """A club with a stand-in board, on which everybody has joined under his nick."""

    def __init__(
        self, new_club, new_board, players=NO_PM, *, rules=VOTING, forum=None, moderator=True, **game
    ):
        self.club = club = new_club(players, rules=rules, **{"ruleset": "no-pm", **game})
        self.board = new_board(club.clock)
        self.account = self.board.join("gmd", PASSWORD, moderator=moderator)
        for nick in sorted(players):
            self.board.join(nick)
        (club.folder / "forum-password").write_text(PASSWORD)
        club.sections["forum"] = {"engine": "phpbb", "url": self.board.url, "user": "gmd", "section": 2}
        club.configure("forum", password_file="forum-password", **(forum or {}))

    def start(self, seed="forum"):
        with self.club.start().daemon.moderator.transaction() as s:
            s.game.seed = s.game.salt = seed  # not the secret, by which a reply to the welcome is known
        self.club.tick()
        return self

    def thread(self, ending):
        return [thread for thread in self.board.threads.values() if thread.title.endswith(ending)][-1]

    @property
    def voting(self):
        return self.thread(f"День {self.club.status.day}. Голосование")

    @property
    def talk(self):
        return self.thread(f"День {self.club.status.day}")

    def vote(self, **posts):
        """Returns the id of each one's post."""
        self.club.clock.advance(seconds=5)
        return {nick: self.board.post(self.voting.id, nick, text) for nick, text in posts.items()}

    def all_vote(self, target, but=()):
        living = [player.nick for player in self.club.status.players if player.alive]
        return self.vote(**{nick: target for nick in living if nick not in but})

    def poll(self):
        return self.club.tick(minutes=1, seconds=1)

    def pass_the_deadline(self):
        return self.club.tick_at(self.club.status.deadline + timedelta(seconds=10))

    def ours(self, thread):
        return [Text(post.text) for post in thread.posts if post.author is self.account]

    @property
    def everything(self):
        return [(thread.title, thread.locked, self.ours(thread)) for thread in self.board.threads.values()]
