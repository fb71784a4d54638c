import type { GuildClient } from '../../client/client.js'
import { operation } from '../../client/operation.js'
import { badUsage, found } from '../failure.js'
import { at } from '../terminal/words.js'
import { listing, type Page } from './session.js'

// Reads the fields of an agent that only it and its owner or sponsor see.

export const KEPT_AGENT = 'an agent that you own or sponsor'

export type Named<Fields> = Fields & { id: string; handle: string }

export async function agentWith<Fields>(
  guild: GuildClient,
  id: string,
  selection: string,
): Promise<Named<Fields>> {
  const query = operation<Named<Fields & { __typename: string }> | null, { id: string }>(
    `query KeptAgent($id: ID!) { actor(id: $id) { __typename id handle ... on Agent { ${selection} } } }`,
  )
  const actor = found(await guild.query(query, { id }), `agent ${id}`)
  if (actor.__typename === 'Agent') return actor
  throw badUsage(`${at(actor)} is a person. Name an agent.`)
}

export async function myAgentsWith<Fields>(
  guild: GuildClient,
  selection: string,
): Promise<Named<Fields>[]> {
  const query = operation<Page<Named<Fields>>, object>(
    `query KeptAgents($first: Int, $after: String) { agents(mine: true, first: $first, after: $after) {
      nodes { id handle ${selection} } pageInfo { hasNextPage endCursor } } }`,
  )
  return (await listing(guild, query, {}, Infinity)).rows
}
