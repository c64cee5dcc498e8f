"""The Advent of Code site: accounts, requests, the cache and the ledger of guesses."""
