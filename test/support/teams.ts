import { completedQuest, publish } from './quests.js'

export const usd = (amount) => ({ amount: String(amount), currency: 'USD' })

/** A quest with these roles, given in full. */
export function publishRoles(publisher, roles, input = {}) {
  return publish(publisher, [], { roles, ...input })
}

/** Sends a mutation that makes a proposal, and returns the proposal. */
export async function propose(sender, name, { id }, args = {}) {
  return (await sender.do(name, { id, ...args })).proposal
}

export async function readProposal(reader, { id }, fields = 'status reason') {
  return (await reader.query(`query ($id: ID!) { proposal(id: $id) { ${fields} } }`, { id }))
    .proposal
}

/** A standing party, with these others on its roster. */
export async function standingParty(leader, others = [], input = {}) {
  const { party } = await leader.do('partyCreate', { input: { name: 'Marsh wardens', ...input } })
  for (const other of others) {
    const invitation = await propose(leader, 'partyInvite', party, { actorId: other.id })
    if (invitation) await other.do('invitationAccept', { id: invitation.id })
  }
  return { ...party, partyId: party.id }
}

export async function readParty(reader, { partyId: id }, fields = 'status') {
  return (await reader.query(`query ($id: ID!) { party(id: $id) { ${fields} } }`, { id })).party
}

export async function rosterOf(reader, party) {
  const { members } = await readParty(reader, party, 'members { actor { id } }')
  return members.map((place) => place.actor.id)
}

/** Gives an actor 150 points, which makes a newcomer REGULAR. */
export async function earnAQuest(actor) {
  await completedQuest(await actor.guild.freeAgent('Client'), [actor])
  return actor
}
