import { type ExecutionArgs, type ExecutionResult, execute, GraphQLError } from 'graphql'
import {
  ANSWER_LIMITS,
  Budget,
  type Shortage,
  SMALL_BYTES,
} from '../guild/kernel/graphql/budget.js'
import type { Context } from '../guild/kernel/graphql/context.js'
import { errorCode } from '../platform/database/connect.js'

type Measure = (text: string) => number

/** A quick upper bound of a text's size. In JSON, no character takes more than six bytes. */
const atMost: Measure = (text) => 6 * text.length + 2
const exactly: Measure = (text) => Buffer.byteLength(JSON.stringify(text))

/** The bytes that are left of `room` once the value is written as JSON. It stops as soon as none are. */
function roomAfter(value: unknown, room: number, measure: Measure): number {
  if (typeof value === 'string') return room - measure(value)
  if (typeof value !== 'object' || value === null) return room - String(value).length
  let left = room - 1
  if (Array.isArray(value)) {
    for (const item of value) {
      left = roomAfter(item, left - 1, measure)
      if (left < 0) break
    }
  } else {
    for (const key in value) {
      // A key is a GraphQL name, which needs no escape. It has quotes, a colon and a comma.
      left = roomAfter(Reflect.get(value, key), left - key.length - 4, measure)
      if (left < 0) break
    }
  }
  return left
}

/**
 * The bytes that a result will take as JSON, or 0 if they are too few to count. It is measured
 * without being written, because until then a result that repeats a text holds only one copy of it.
 */
function sizeOf({ data, errors }: ExecutionResult): number {
  if (errors?.some(({ originalError }) => errorCode(originalError) === 'RESULT_TOO_LARGE'))
    return Infinity
  if (roomAfter(data, SMALL_BYTES, atMost) >= 0) return 0
  return ANSWER_LIMITS.bytes - roomAfter(data, ANSWER_LIMITS.bytes, exactly)
}

const { bytes, values, lookUps } = ANSWER_LIMITS

const REFUSALS: Record<Shortage, { code: string; reason: string }> = {
  'too large': {
    code: 'TOO_COSTLY',
    reason: `The answer, or what must be read for it, is more than ${bytes} bytes, ${values} values or ${lookUps} links. Ask for smaller pages with \`first\`, or for fewer fields.`,
  },
  'too many at once': {
    code: 'UNAVAILABLE',
    reason: 'The server is making too many large answers just now. Try again, or ask for less.',
  },
}

/** A mutation has committed before its payload is read, so the refusal must not suggest otherwise. */
async function refusal(budget: Budget, shortage: Shortage): Promise<GraphQLError> {
  const { code, reason } = REFUSALS[shortage]
  if (budget.mutations.size === 0) return new GraphQLError(reason, { extensions: { code } })

  const outcomes = await Promise.all(
    Array.from(budget.mutations, async ([name, outcome]) => [name, await outcome] as const),
  )
  const told = outcomes.map(([name, end]) =>
    end === 'DONE' ? `${name} was done` : `${name}: ${end}`,
  )
  const message = `Only the answer is refused: ${told.join('; ')}. ${reason} With the same idempotency key, a repeat gives the result and does not act again.`
  return new GraphQLError(message, {
    extensions: { code, mutations: Object.fromEntries(outcomes) },
  })
}

/** Runs one execution, of an operation or of a subscription's item, and refuses it if it grows too large. */
export async function withinBudget(
  args: ExecutionArgs,
  run: (args: ExecutionArgs) => ExecutionResult | Promise<ExecutionResult> = execute,
): Promise<ExecutionResult> {
  const context = args.contextValue as Context
  let giveUp: (shortage: Shortage) => void
  const budget = new Budget((shortage) => giveUp(shortage))
  context.budget = budget
  async function runAndMeasure(): Promise<ExecutionResult> {
    const result = await run(args)
    budget.countBytes(sizeOf(result))
    return result
  }
  try {
    const result = await new Promise<ExecutionResult | Shortage>((resolve, reject) => {
      giveUp = resolve
      runAndMeasure().then(resolve, reject)
    }).finally(() => budget.end())
    if (typeof result !== 'string') return result
    context.forgetLoads()
    return { data: null, errors: [await refusal(budget, result)] }
  } finally {
    // What a stream loads between two items must not be charged to either item's budget.
    context.budget = null
  }
}
