import { listInWords } from '../../platform/text.js'
import { Refusal } from './refusal.js'

export type Transitions<State extends string, Action extends string> = Record<
  State,
  Partial<Record<Action, State>>
>

/** The state that an action leads to, or a refusal that names the states it is possible in. */
export function transition<State extends string, Action extends string>(
  table: Transitions<State, Action>,
  subject: { name: string; status: State },
  action: Action,
): State {
  const next = table[subject.status][action]
  if (next) return next

  const states = Object.keys(table) as State[]
  const possible = states.filter((state) => table[state][action])
  throw new Refusal(
    'INVALID_TRANSITION',
    `${subject.name} is ${subject.status}; this is possible only while it is ${listInWords(possible, 'or')}.`,
  )
}
