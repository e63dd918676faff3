// The labels and the blocked words are model-written. Those words are offensive by design.
#pragma once

#include "language/language.hpp"

namespace lexigrid::detail::records {

constexpr Language kHebrew{
    .code = "he",
    .long_codes = "heb",
    .name = "Hebrew",
    .own_name = "עברית",
    .code_page = "Windows-1255",
    .alphabet = R"(
      א50 ב48 ג14 ד28 ה85 ו110 ז10 ח25 ט14 י115 כ33 ל65 מ78 נ48 ס16 ע31 פ21 צ14 ק23 ר58 ש45 ת60)",
    .final_forms = true,
    .blocked = R"(
      P=ה/ל
      אורגזמה אורגיה אנאלי בולבול/ים בנזונה P+זונ-/ה/ות P+זין זיון זיונים זיין זיינ-/ה/ו/תי/ת לזיין מזיין מזיינ-/ת/ים
      מזדיין מזדיינ-/ת/ים/ות הזדיין הזדיינ-/ה/ו להזדיין תזדיין תזדיינ-/י/ו P+חרא חארות חרבן חרבון לחרבן מחורבן
      מחורבנ-/ת/ים/ות חרמן חרמנ-/ית/ים כוסאמק כוסאמא כוסעמק כוסאוחתו כוסית כוסיות לאונן מאונן מאוננ-/ת/ים אוננות
      מניאק/ים/ית ממזר/ה/ת/ים סקס/י/ית פאק/ינג פורנו פלוץ פלוצים ציצי/ם שדיים שמוק/ים P+שרמוט-/ה/ות
      היטלר כוש-/י/ית/ים/ון מפגר/ת/ים נאצי/ם ערבוש/ים פרענק/ים קוקסינל/ים)",
    .labels = {.title = "תפזורת",
               .name = "שם",
               .date = "תאריך",
               .puzzle = "חידה {}",
               .answer_key = "פתרון",
               .contents = "תוכן העניינים",
               .continued = "המשך",
               .hidden_message = "מסר סודי:",
               .message_hint = "האותיות שנותרו מתחילות במסר סודי.",
               .secret_words = "מילים סודיות:",
               .find_words = "מצאו את המילים.",
               .solve_clues = "פתרו את ההגדרות ומצאו את המילים.",
               .ways = "הן כתובות {}.",
               .across = "לרוחב",
               .down = "כלפי מטה",
               .up = "כלפי מעלה",
               .diagonally = "באלכסון",
               .backwards = "בסדר הפוך",
               .last_comma = " ו",
               .board_title = "ציד מילים",
               .board_rule = "חברו משבצות סמוכות למילים בנות {} אותיות לפחות. כל משבצת משמשת פעם אחת בכל מילה.",
               .letters = "{} אותיות",
               .score = "ניקוד",
               .snake_rule = "כל מילה מתפתלת, במאוזן או במאונך.",
               .strands_rule = "חברו אותיות סמוכות. כל אות משמשת פעם אחת, והמסלולים אינם מצטלבים.",
               .spangram = "מילת הגשר",
               .spangram_rule = "מילת הגשר מחברת שני צדדים נגדיים.",
               .number_title = "תפזורת מספרים",
               .find_numbers = "מצאו את המספרים.",
               .solve_for_numbers = "פתרו את הרמזים ואז מצאו את המספרים.",
               .number_ways = "הם כתובים {}.",
               .secret_numbers = "מספרים סודיים:",
               .unscramble = "סדרו את האותיות ואז מצאו את המילים.",
               .add_vowels = "השלימו את התנועות ואז מצאו את המילים.",
               .introduction = "הקדמה",
               .rights = "כל הזכויות שמורות.",
               .puzzle_count = "חידות: {}",
               .large_print = "אותיות גדולות"},
};

}  // namespace lexigrid::detail::records
