import { type ReadOptions, readValue } from '../../../platform/database/composed-reads.js'
import { isOutOfReach } from '../../../platform/database/out-of-reach.js'
import { objectOf, type Shape } from '../../../platform/database/rows.js'
import type { Context } from '../../kernel/graphql/context.js'
import { readViewer, viewerOf } from './viewer.js'

/** The extensions of a query whose resolver starts before the caller is known, and reads it itself. */
export const READS_CALLER = { readsCaller: true }

/**
 * Reads a value and checks the caller, in one statement if the check is still to be made. So the shape
 * may depend on the session, but not on the viewer. It rejects if the token no longer works.
 */
export async function readWithCaller<Value>(
  context: Context,
  shape: Shape<Value>,
  options?: ReadOptions,
): Promise<Value> {
  const { sql, session, guild } = context
  let carried: Promise<{ value: Value }> | undefined
  if (session) {
    await context.checkCaller(async () => {
      const now = guild.clock()
      const shapes = { viewer: viewerOf(session, now), value: shape }
      const both = readValue(sql, objectOf(shapes), options)
      carried = both
      try {
        return (await both).viewer
      } catch (error) {
        if (isOutOfReach(error)) throw error
        // A value that is too large, say, fails only its own field.
        return readViewer(sql, session, now)
      }
    })
  }
  return carried ? (await carried).value : readValue(sql, shape, options)
}
