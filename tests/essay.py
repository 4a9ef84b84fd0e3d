"""A finished draft with a weak title."""

BODY = """\
My grandmother left me her beehives, and for two summers I nearly killed them with kindness.
I opened the hives every weekend, fed them syrup in May and worried about every dead bee.

In this essay I'll explain why a beekeeper should leave her bees alone. It took an old neighbour,
Marta, and a very bad winter to teach me.

## What the bees were telling me

A colony keeps its nest at a steady warmth. Each time I lifted the lid, the workers spent a day
repairing the damage. I lost 2 of my 5 colonies that winter because I could not stop looking.

Good beekeeping is mostly patience.

## Reading a hive from the outside

Marta never opened a hive before noon, and some months she never opened one at all. She sat on a
crate and watched the entrance. Bees that carry pollen have a queen who is laying. Bees that fan
their wings are drying honey. This is how I learned to judge a colony without lifting the lid.

The hardest part of keeping bees is doing nothing. I realized that a healthy hive needs very little
from its keeper. Last August the three hives gave more honey than five ever had.

Thanks for reading! Follow me for more stories about bees and beekeeping.
"""
DRAFT = {"title": "Some Notes on Bees", "body": BODY}

DIARY = """\
We left the harbour at six, and it rained until we had passed the second lighthouse.
Tom had packed the sandwiches under the anchor chain, so lunch was flat and tasted of rust.

By two o'clock the wind had dropped, and we drifted past the same red buoy three times.
I tried to mend the radio with a butter knife while he slept in the bottom of the boat.

The island came up out of the haze at about five, much smaller than it had looked on the chart.
We tied up behind a fishing boat, walked to the only pub and found that it closed on Tuesdays.
We ate the last of the biscuits on the quay and sailed home the next morning.
"""
"""No line of it would make a title."""
