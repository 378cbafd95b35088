#include "scenes/score_notice.h"

#include "scenes/strings.h"

bool score_notice(const ScoreReport *report, Error *notice) {
    StringId id = report->restored ? STRING_SCORE_RESTORED : STRING_SCORE_STARTED_ANEW;
    if (report->state != SCORE_DAMAGED)
        id = report->state == SCORE_MISSING ? STRING_SCORE_WAS_MISSING : STRING_SCORE_WAS_BEHIND;
    error_set(notice, string_in(id, LANGUAGE_ENGLISH), report->set_aside.text);
    return report->state != SCORE_WHOLE;
}
