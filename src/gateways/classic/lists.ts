import type { GuildClient } from '../../client/client.js'
import { queryToFit } from '../../client/fitting.js'
import type { Operation } from '../../client/operation.js'
import type { Paging } from './generated/types.js'

/** The classic protocol has no paging, and one request must not read without bound. */
const MOST_PAGES = 10

export interface List<Row> {
  /** The rows, with the oldest first. */
  rows: Row[]
  /** It is set only when older rows were left out. */
  truncated?: true
}

export async function readList<Row, Given extends { before?: string | null }>(
  guild: GuildClient,
  list: Operation<{ nodes: Row[]; pageInfo: Paging }, Given>,
  variables: NoInfer<Given>,
): Promise<List<Row>> {
  const rows: Row[] = []
  let before: string | null | undefined
  for (let page = 0; page < MOST_PAGES; page += 1) {
    const { nodes, pageInfo } = await queryToFit(guild, list, { ...variables, before })
    rows.unshift(...nodes)
    if (!pageInfo.hasPreviousPage) return { rows }
    before = pageInfo.startCursor
  }
  return { rows, truncated: true }
}
