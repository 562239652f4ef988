lessons = Lessons
lessons-missing = The lessons could not be loaded. Check the connection and try again.
lesson-welcome = Follow the lesson. What its commands do plays here, one sentence at a time; End skips to the end.
lesson-tab = Lesson
lesson-open-file = Open a lesson file…
lesson-download = Download this lesson
lesson-leave = Leave the lesson
lesson-steps = Steps of the lesson
lesson-step = Step { $number }: { $title }
lesson-next = Next
lesson-run = Run
lesson-run-again = Run again
lesson-edit = Edit
lesson-predict = Predict
lesson-right = ✓ Right
lesson-not-right = ✗ Not so
lesson-solution = Show a solution
lesson-check = Check my work
lesson-passed = Exercise passed
lesson-check-failed = Not yet.
lesson-check-found = Not yet. The check found:
lesson-check-unfinished = The check never ended. Is the cluster running?

## Presenting
present = Present
present-hint = Large type, and only the picture and its caption. A clicker or the arrow keys drive it.
present-leave = Leave presenter mode (Esc)
save-image = Save this view as an image
save-image-failed = The browser could not make an image of this view.

## A lesson file's mistakes
lesson-error = Line { $line } of the lesson: { $cause }
lesson-too-large = A lesson can be at most { $limit }.
lesson-not-utf8 = The lesson is not in UTF-8. Save it with that encoding and open it again.
lesson-no-title = a lesson starts with its title, as in “# Blocks”.
lesson-too-much-prose = outside its blocks, a lesson can have at most { $lines } lines and { $size } of text.
lesson-no-steps = there is nothing below the title.
lesson-unclosed-block = this block has no closing line of backticks.
lesson-unknown-block = there is no block called “{ $kind }”. Use run, file, check, solution, wrong or text.
lesson-unknown-view = there is no view called “{ $view }”. The views are { $views }.
lesson-bad-folder = the folder “{ $folder }” may only have letters, digits, “-” and “_” in its name.
lesson-bad-path = a file needs a path inside the lesson's folder, as in “file data/a.txt”, not “{ $path }”.
lesson-nothing-to-translate = a “zh:” line must follow a heading, a paragraph or an answer.
lesson-no-introduction = answers need their question in the paragraph above, and a check what it asks for.
lesson-no-right-answer = none of these answers is marked as right with [x].
lesson-no-commands = this block has no commands.
