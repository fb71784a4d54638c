import { Option } from '@commander-js/extra-typings'
import type { TaskFields } from '../../client/generated/types.js'
import { parsed } from '../input/options.js'
import { wholeNumber } from '../input/values.js'
import type { Output } from '../terminal/output.js'
import { at, inWords } from '../terminal/words.js'

// What the commands that act on a task share.

export const CODE = "the task's code"

export const attemptOption = new Option(
  '--attempt <number>',
  'refuse if the task has been started again since this attempt',
).argParser(parsed(wholeNumber))

export function showStatus(output: Output, { task }: { task?: TaskFields | null }): void {
  const holder = task?.assignee ? ` (${at(task.assignee)})` : ''
  output.result(task, `${task?.code}: ${inWords(task?.status)}${holder}`)
}
