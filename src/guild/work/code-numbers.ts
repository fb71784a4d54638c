import { querySql } from '../../platform/database/statements.js'
import type { Slice } from '../kernel/deciding/slices.js'
import { batchedSlice } from '../kernel/deciding/slices.js'
import type { Step } from '../kernel/step.js'

type Sequence = 'quest_numbers' | 'task_numbers'

/**
 * Declares a slice that draws numbers from a sequence. Its key is the position of a new row among
 * the command's new rows.
 */
function numbersOf(sequence: Sequence): (position: string) => Slice<string | undefined> {
  return batchedSlice(sequence, async ({ tx }, positions) => {
    const rows = await querySql<{ number: string }[]>(tx)`/* nextCodeNumbers */
      SELECT nextval(${sequence}::text::regclass)::text AS number
      FROM generate_series(1, (SELECT ${positions.length}::int))`
    return new Map(rows.map(({ number }, index) => [positions[index] ?? '', number]))
  })
}

const NUMBERS = { Quest: numbersOf('quest_numbers'), Task: numbersOf('task_numbers') }

/**
 * The number for the code of the next quest or task, as at least three digits. A command that is
 * rolled back leaves a gap.
 */
export function nextCodeNumber({ copy }: Step, model: 'Quest' | 'Task'): string {
  const position = String(copy.rows(model).filter((row) => copy.isNew(row)).length)
  const number = copy.readOrAssume(NUMBERS[model](position), position)
  return (number ?? position).padStart(3, '0')
}
