import type { CallOptions, GuildClient } from './client.js'
import { ClientError } from './errors.js'
import type { Operation } from './operation.js'

const PAGE_SIZE = /\b(first|last): ?(\d+)/g

/**
 * Runs a query, and repeats it with its largest page halved for as long as the answer is too large.
 * That way a few very long texts cannot shut a reader out. The page's `pageInfo` says that there is
 * more.
 */
export async function queryToFit<Result, Given>(
  guild: GuildClient,
  query: Operation<Result, Given>,
  variables: NoInfer<Given>,
  options: CallOptions = {},
): Promise<Result> {
  try {
    return await guild.query(query, variables, options)
  } catch (error) {
    if (!(error instanceof ClientError && error.code === 'TOO_COSTLY')) throw error
    const { first } = variables as { first?: number }
    const written = Array.from(query.text.matchAll(PAGE_SIZE), ([, , size]) => Number(size))
    const largest = first ?? Math.max(0, ...written)
    if (largest <= 1) throw error

    const half = Math.floor(largest / 2)
    if (first) return queryToFit(guild, query, { ...variables, first: half }, options)
    const text = query.text.replace(PAGE_SIZE, (same, name: string, size: string) =>
      Number(size) === largest ? `${name}: ${half}` : same,
    )
    return queryToFit(guild, { ...query, text }, variables, options)
  }
}
