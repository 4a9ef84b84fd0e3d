"""All that is known of the layout of other sites' exports."""
