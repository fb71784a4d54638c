import { expect } from 'vitest'

/** Sends a mutation that must wait for the member, and returns its approval. */
export async function ask(agent, name, args) {
  const { approval, userErrors } = await agent.attempt(name, args)
  expect(userErrors, name).toMatchObject([{ code: 'APPROVAL_REQUIRED' }])
  return approval
}

export async function readApproval(reader, { id }, fields = 'status error { code }') {
  const query = `query ($id: ID!) { approval(id: $id) { ${fields} } }`
  return (await reader.query(query, { id })).approval
}

export function setTerms({ member, delegationId }, input) {
  return member.do('delegationUpdate', { id: delegationId, input })
}

export function supervise(pair) {
  return setTerms(pair, { autonomy: 'SUPERVISED' })
}

/** How many quests a member's side has published. */
export async function questCount(member) {
  const query = 'query ($id: ID) { quests(publisherId: $id, first: 200) { nodes { id } } }'
  return (await member.query(query, { id: member.id })).quests.nodes.length
}
