"""The audit trail: who changed or exported what."""
