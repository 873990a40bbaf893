"""The hours that a stage can name, each of which relights any region."""

from typing import NamedTuple

from game.content.sprites import Colour
from game.view.light import mix
from game.view.stage.regions import REGIONS, Orb, Region

# What a thousand lanterns make of a sky, from overhead down, and how much of it they change.
_LANTERN_SKY = ((66, 52, 122), (140, 72, 142), (226, 110, 124), (255, 170, 104), (255, 226, 140))
_LANTERN_SHARES = (0.1, 0.12, 0.2, 0.36, 0.56)
_SUMMIT = REGIONS["summit"]


class Hour(NamedTuple):
    sky: tuple[Colour, ...]
    dusk: Colour
    tone: Colour
    far_air: Colour
    near_air: Colour
    orb: Orb | None
    starry: float
    glow: str = ""
    lit_sky: tuple[Colour, ...] = ()
    sunrise: float = 1.0

    def over(self, region: Region) -> Region:
        last = len(region.layers) - 1
        return region._replace(
            sky=self.sky,
            lit_sky=self.lit_sky or tuple(map(mix, self.sky, _LANTERN_SKY, _LANTERN_SHARES)),
            dusk=self.dusk,
            tone=self.tone,
            layers=tuple(
                layer._replace(air=mix(self.far_air, self.near_air, number / last))
                for number, layer in enumerate(region.layers)
            ),
            orb=self.orb,
            starry=self.starry,
            glow=self.glow,
            sunrise=self.sunrise,
            birds=region.birds and self.starry < 0.5,
        )


HOURS = {
    "golden": Hour(
        sky=((66, 112, 178), (116, 166, 200), (214, 206, 178), (255, 212, 124), (255, 226, 136)),
        dusk=(228, 216, 208),
        tone=(96, 146, 160),
        far_air=(186, 180, 160),
        near_air=(52, 98, 100),
        orb=Orb("sky/sun", 0.7, 0.42, (70, 52, 8), rays=True),
        starry=0.0,
    ),
    "sunset": Hour(
        sky=((56, 32, 92), (132, 48, 116), (222, 76, 96), (255, 132, 64), (255, 190, 84)),
        dusk=(220, 192, 204),
        tone=(140, 84, 150),
        far_air=(190, 88, 116),
        near_air=(74, 40, 96),
        orb=Orb("sky/low-sun", 0.62, 0.53, (80, 40, 0)),
        starry=0.2,
    ),
    "dusk": Hour(
        sky=((24, 30, 92), (42, 62, 152), (78, 106, 204), (146, 146, 222), (236, 182, 212)),
        dusk=(190, 194, 232),
        tone=(96, 108, 196),
        far_air=(118, 124, 204),
        near_air=(48, 56, 132),
        orb=Orb("sky/crescent", 0.26, 0.27, (14, 18, 30)),
        starry=0.5,
    ),
    "moonrise": Hour(
        sky=((10, 24, 48), (14, 52, 76), (24, 92, 104), (62, 142, 132), (160, 204, 160)),
        dusk=(192, 208, 216),
        tone=(62, 132, 150),
        far_air=(52, 122, 128),
        near_air=(22, 68, 88),
        orb=Orb("sky/great-moon", 0.6, 0.42, (44, 50, 24)),
        starry=0.65,
    ),
    "midnight": Hour(
        sky=((8, 8, 26), (14, 14, 46), (22, 26, 72), (36, 44, 104), (62, 78, 144)),
        dusk=(186, 190, 226),
        tone=(84, 92, 160),
        far_air=(48, 58, 122),
        near_air=(28, 32, 78),
        orb=Orb("moon", 0.24, 0.2, (24, 28, 48)),
        starry=1.0,
        glow="sky/milky-way",
    ),
    "dawn": Hour(
        sky=((54, 84, 136), (116, 166, 190), (236, 206, 208), (255, 148, 160), (244, 92, 116)),
        dusk=(212, 202, 218),
        tone=(140, 104, 160),
        far_air=(216, 132, 164),
        near_air=(92, 68, 126),
        orb=Orb("sky/sun", 0.3, 0.62, (44, 26, 16), rays=True),
        starry=0.15,
    ),
    "tempest": Hour(
        sky=((8, 12, 22), (14, 26, 38), (24, 48, 56), (50, 86, 84), (126, 150, 112)),
        dusk=(192, 202, 222),
        tone=(70, 104, 116),
        far_air=(58, 92, 94),
        near_air=(22, 42, 54),
        orb=None,
        starry=0.0,
        lit_sky=(
            (70, 110, 190),
            (130, 170, 220),
            (250, 190, 190),
            (255, 200, 130),
            (255, 232, 150),
        ),
    ),
    "moonless": Hour(
        sky=((8, 6, 24), (22, 10, 44), (48, 18, 72), (80, 32, 96), (120, 54, 118)),
        dusk=(186, 186, 226),
        tone=(100, 88, 164),
        far_air=(84, 46, 110),
        near_air=(32, 26, 72),
        orb=None,
        starry=1.0,
        glow="sky/milky-way",
        lit_sky=((10, 14, 48), (18, 28, 80), (30, 52, 116), (52, 88, 156), (110, 150, 200)),
    ),
    "daybreak": Hour(
        sky=_SUMMIT.sky,
        dusk=_SUMMIT.dusk,
        tone=(124, 112, 190),
        far_air=_SUMMIT.layers[0].air,
        near_air=_SUMMIT.layers[-1].air,
        orb=Orb("moon", 0.52, 0.32),
        starry=1.0,
        lit_sky=_SUMMIT.lit_sky,
        sunrise=0.6,
    ),
}
