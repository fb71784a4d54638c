/** Publishes a quest with one seat for each role, and returns it with its party's id. */
export async function publish(publisher, roles = ['builder'], input = {}) {
  const { quest } = await publisher.do(
    'questPublish',
    { input: { title: 'Map the marsh', roles: roles.map((name) => ({ name })), ...input } },
    'quest { party { id } }',
  )
  return { ...quest, partyId: quest.party.id }
}

/** A quest that is IN_PROGRESS, with a seat for each holder. */
export async function questAtWork(publisher, holders, input = {}) {
  const roles = holders.map((_holder, index) => `role ${index + 1}`)
  const quest = await publish(publisher, roles, input)
  for (const [index, holder] of holders.entries()) {
    await holder.do('questAccept', { id: quest.id, role: roles[index] })
  }
  return quest
}

export async function addTask(leader, quest, input = {}) {
  const created = await leader.do('taskCreate', {
    input: { partyId: quest.partyId, title: 'Draw the north shore', ...input },
  })
  return created.task
}
