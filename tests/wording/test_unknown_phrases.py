from tracker.rules.words import Who, say
from tracker.wording import sentence


def test_a_phrase_of_a_later_release_is_shown_plainly_with_its_values():
    assert sentence(say("west.lasso_thrown", who=Who(1, "Ann {0}"), metres=4.5)) == "West lasso thrown: Ann {0}, 4.5"
    assert sentence(say("{odd}")) == "Odd"
