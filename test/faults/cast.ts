import { GuildClient } from '../../src/client/client.js'
import { ACCEPT, CLAIM, JOIN, PUBLISH } from './operations.js'
import { RoamingTransport } from './roaming.js'
import type { Servers } from './servers.js'

export interface Player {
  id: string
  handle: string
  token: string
  client: GuildClient
}

/** A person and their party of free agents. */
export interface Cast {
  leader: Player
  agents: Player[]
  questId: string
  partyId: string
}

const AGENTS = ['Ada', 'Bo', 'Cy', 'Di']

/** It retries only what the typed client takes to be passing, so any other error ends the run. */
export function patientClient(transport: RoamingTransport, signal: AbortSignal): GuildClient {
  return new GuildClient({ transport, signal, retries: Infinity })
}

export async function gatherCast(servers: Servers, signal: AbortSignal): Promise<Cast> {
  const clientWith = (token?: string) => patientClient(new RoamingTransport(servers, token), signal)
  const stranger = clientWith()

  const { memberClaimCode } = await stranger.mutate(JOIN, {
    input: { member: { displayName: 'Brathon' }, agent: { displayName: 'ORION' } },
  })
  const claimed = await stranger.mutate(CLAIM, { code: memberClaimCode })
  const leader = { ...claimed.member, token: claimed.token, client: clientWith(claimed.token) }
  const { quest } = await leader.client.mutate(PUBLISH, {
    input: { title: 'Hold the fort', roles: [{ name: 'guard', count: AGENTS.length }] },
  })

  const agents: Player[] = []
  for (const displayName of AGENTS) {
    const { agent, token } = await stranger.mutate(JOIN, { input: { agent: { displayName } } })
    const client = clientWith(token)
    await client.mutate(ACCEPT, { id: quest.id, role: 'guard' })
    agents.push({ ...agent, token, client })
  }
  return { leader, agents, questId: quest.id, partyId: quest.party.id }
}
