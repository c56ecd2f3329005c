"""Every record, by a short name."""

from scorekeeper.store.stats import records

RECORDS = {
    "score": records.best_score,
    "run": records.longest_run,
    "wins running": records.most_wins_running,
    "comeback": records.biggest_comeback,
    "feats": records.most_feats,
}
