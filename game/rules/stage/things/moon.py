"""The last lantern of all."""

from game.rules.stage.things.goal import Goal


class Moon(Goal):
    kind = "moon"
    help = "In place of `G`: the moon, dark and asleep until the fireflies fly home to it"
