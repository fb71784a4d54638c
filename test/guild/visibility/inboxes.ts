import { DELEGATION, READERS } from './secrets.js'

export async function plantWakeLimit({ member, leader }, secrets) {
  const perHour = 918273
  await member.do('wakeLimitSet', { agentId: leader.id, perHour })
  // With the characters around it, since the digits alone could be part of an id.
  secrets.value('wake limit', `:${perHour}`, [...DELEGATION, 'worker'])
  secrets.value('the news of the wake limit', `${perHour} times`, ['member', 'leader'])
}

/** Every item is its recipient's alone: not its member's, its worker's or a moderator's. */
export async function plantInboxes(cast, secrets) {
  const { guild, leader, pausedPair } = cast
  // What is for its member is out of a paused agent's sight. This is for the agent itself.
  const input = { autonomy: 'DELEGATED' }
  await pausedPair.member.do('delegationUpdate', { id: pausedPair.delegationId, input })

  const items = await guild.sql('SELECT * FROM inbox_items ORDER BY position')
  const tried = items.findLast((item) => item.recipient_id === leader.id)
  for (const item of items) {
    const owner = READERS.find((name) => name !== 'observer' && cast[name].id === item.recipient_id)
    const inSight = item.delivered_at && !(owner === 'paused' && item.on_behalf_of_id)
    const name = `inbox item ${item.position}, ${item.kind} for the ${owner ?? 'rest'}`
    // An item that was acknowledged or withdrawn is in no listing, so it is found only by its id.
    const isFound = item === tried || !item.acknowledged_at
    const readers = owner && inSight && isFound ? [owner] : []
    if (item === tried) secrets.id(name, item.id, readers)
    else secrets.value(name, item.id, readers)
  }
}

/** Undefined for a reader that is refused an inbox, whose subscription is refused too. */
export async function lastInboxItemId(visitor) {
  const { data } = await visitor.request('{ inbox(last: 1) { nodes { id } } }')
  return data?.inbox.nodes[0].id
}
