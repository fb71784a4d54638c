import type { Operation } from '../../client/operation.js'

/**
 * The client's mutations are written for programs, whose refusals name the mutation to send next.
 * This makes one ask for the wording that is meant for people, under the same name.
 */
export function withPlainRefusals<Result, Given>(
  mutation: Operation<Result, Given>,
): Operation<Result, Given> {
  const text = mutation.text.replace(
    'userErrors{code field message}',
    'userErrors{code field message:plainMessage}',
  )
  return { ...mutation, text }
}
