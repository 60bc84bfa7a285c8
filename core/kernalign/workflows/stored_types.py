"""The only classes that a project file can name.

Their names and fields are the file format. A class may move, and may gain a field with a default; any other
change needs a new format version and a migration.
"""

from importlib import import_module

_CLASSES_IN = {
    "alignment.options": ("SearchSettings",),
    "alignment.results": ("History", "Landscape", "Partition", "SearchResult", "StopReason"),
    "classification.artmap": ("FuzzyARTMAP",),
    "classification.baselines": ("Gaussian", "Logistic", "Majority", "Neighbours", "Normal"),
    "classification.calibration": ("Calibration",),
    "classification.kernels": ("Expansion", "Kernel"),
    "classification.labels": ("Labels",),
    "classification.lssvm": ("LSSVMClassifier",),
    "classification.metrics": ("Evaluation",),
    "classification.options": ("ClassifierSettings",),
    "classification.svm": ("SupportVectorMachine",),
    "classification.training": ("Classifier", "TrainingPlan"),
    "clustering.art": ("FuzzyART",),
    "clustering.groups": ("Groups",),
    "clustering.resonance": ("ArtCategories",),
    "clustering.som": ("MapPicture", "SelfOrganizingMap"),
    "data.columns": ("Column", "Kind", "Reason", "Role"),
    "data.geojson": ("Outlines",),
    "data.notes": ("Note", "Topic"),
    "data.one_hot": ("OneHot",),
    "data.options": ("PreparationSettings", "ReadOptions"),
    "data.preparation": ("Inspection", "Preparation", "Prepared"),
    "data.scaling": ("Scaling",),
    "data.table": ("Table",),
    "workflows.analysis": ("Analysis",),
    "workflows.batches": ("BatchLearning", "BatchStep", "BatchTest"),
    "workflows.classify": ("Classification", "Threshold"),
    "workflows.classify_folds": ("Problem",),
    "workflows.classify_insight": ("Importance", "LearningCurve", "SigmaSweep"),
    "workflows.comparison": ("ComparedClustering", "Comparison"),
    "workflows.comparison_options": ("ComparisonSettings",),
    "workflows.project": ("Project", "Run"),
    "workflows.regions": ("Regions",),
    "workflows.study": ("Case", "Study", "Subject"),
    "workflows.study_options": ("StudySettings",),
    "workflows.study_trial": ("Scores", "Trial"),
}
MODULE_OF = {name: module for module, names in _CLASSES_IN.items() for name in names}


def stored_type(name: str) -> type:
    found: type = getattr(import_module(f"kernalign.{MODULE_OF[name]}"), name)
    return found
