"""The search, its clusters, and the other clusterers."""

from kernalign.workflows.stored_types.record import Record

RECORDS = (
    Record("Space", "geometry.spaces:Space", "origin axes"),
    Record(
        "SearchSettings",
        "alignment.options:SearchSettings",
        "method optimizer n_clusters population generations initial_low initial_high crossover mutation "
        "inertia correction final_sweep m max_iter tol n_init kernel distance sigma min_sigma max_sigma "
        "min_clusters max_clusters search_rows seed swarm_rule consensus_clusters fcm_distance",
    ),
    Record("History", "alignment.results:History", "best_score mean_score best_sigma best_c sigmas counts"),
    Record(
        "Landscape",
        "alignment.results:Landscape",
        "sigmas counts scores alignments first_seen best_sigmas best_scores",
    ),
    Record(
        "Partition",
        "alignment.results:Partition",
        "sigma n_clusters m centers memberships labels alignment score crispness collapsed",
    ),
    Record(
        "SearchResult",
        "alignment.results:SearchResult",
        "best history landscape stop_reason sigma_on_bound rows_searched median_distance collapse_m",
    ),
    Record("StopReason", "alignment.results:StopReason", "generations perfect stable exhausted"),
    Record(
        "FuzzyART",
        "clustering.art:FuzzyART",
        "vigilance choice learning_rate max_new_categories n_features_in_ labels_ n_skipped_ categories_",
    ),
    Record(
        "Groups",
        "clustering.groups:Shapes",
        "labels n_groups pieces piece_sizes piece_clusters piece_groups merges heights",
    ),
    Record("ArtCategories", "clustering.resonance:ArtCategories", "origin spans weights classes"),
    Record("MapPicture", "clustering.som:MapPicture", "u_matrix hits epoch n_epochs"),
    Record(
        "SelfOrganizingMap",
        "clustering.som:SelfOrganizingMap",
        "height width n_epochs final_radius random_state n_features_in_ weights_ hits_ means_",
    ),
    Record(
        "Analysis",
        "workflows.analysis:Analysis",
        "table preparation settings prepared space search partition consensus reading fcm_space subject version",
    ),
    Record(
        "ComparedClustering",
        "workflows.comparison:ComparedClustering",
        "method labels n_clusters within between silhouette with_label with_aligned",
    ),
    Record(
        "Comparison",
        "workflows.comparison:Comparison",
        "settings clusterings picture units threshold vigilance rows_sampled art_skipped strays_joined",
    ),
    Record(
        "ComparisonSettings",
        "workflows.comparison:ComparisonSettings",
        "threshold distance minkowski_p restarts map_side vigilance art_rate",
    ),
)
