"""Many drafts, scored and ranked. Start at `scoring`."""
