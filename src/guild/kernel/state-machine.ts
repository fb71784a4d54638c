import { listInWords } from '../../platform/text.js'
import { Refusal } from './refusal.js'

export type Transitions<State extends string, Action extends string> = Record<
  State,
  Partial<Record<Action, State>>
>

/** What to do in each state about an action that it refuses. `otherwise` must be true of all the rest. */
export type NextSteps<State extends string, Action extends string> = Record<
  State,
  Partial<Record<Action, string>> & { otherwise: string }
>

/** The state that an action leads to, or a refusal that says when it is possible and what to do now. */
export function transition<State extends string, Action extends string>(
  table: Transitions<State, Action>,
  subject: { name: string; status: State },
  action: Action,
  nextSteps: NextSteps<State, Action>,
): State {
  const next = table[subject.status][action]
  if (next) return next

  const states = Object.keys(table) as State[]
  const possible = states.filter((state) => table[state][action])
  const steps = nextSteps[subject.status]
  throw new Refusal(
    'INVALID_TRANSITION',
    `${subject.name} is ${subject.status}; this is possible only while it is ${listInWords(possible, 'or')}. ${steps[action] ?? steps.otherwise}`,
  )
}
