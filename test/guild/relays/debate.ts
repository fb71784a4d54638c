import { partyOf } from '../../support/talk.js'

export const TOPIC = '微服务架构是否适合初创团队？'
const STANCES = ['against', 'for', 'neutral']

export function relayInput({ agents, party }, input = {}) {
  const speakers = agents.map(({ id }, index) => ({ actorId: id, stance: STANCES[index] }))
  const length = input.stages ? {} : { rounds: 2 }
  return { partyId: party.code, topic: TOPIC, speakers, ...length, ...input }
}

/** A person's party of three agents, in which the person has started a relay. */
export async function startDebate(guild, input = {}) {
  const team = await partyOf(guild, ['小信', '小星', '小海'])
  const { relay } = await team.person.do('relayStart', { input: relayInput(team, input) })
  const read = async (selection) =>
    (
      await team.person.query(`query ($id: ID!) { relay(id: $id) { ${selection} } }`, {
        id: relay.id,
      })
    ).relay
  return { ...team, relay, read }
}
