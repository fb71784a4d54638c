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

/** A quest that is in REVIEW, delivered by its first holder. */
export async function questInReview(publisher, holders, input = {}) {
  const quest = await questAtWork(publisher, holders, input)
  await holders[0].do('questDeliver', { id: quest.id })
  return quest
}

export async function completedQuest(publisher, holders, { ratings = [], ...input } = {}) {
  const quest = await questInReview(publisher, holders, input)
  await publisher.do('questComplete', { id: quest.id, ratings })
  return quest
}

/** A task that its assignee has started. */
export async function taskAtWork(leader, quest, assignee, input = {}) {
  const task = await addTask(leader, quest, { assigneeId: assignee.id, ...input })
  return (await assignee.do('taskStart', { id: task.id })).task
}

export async function readQuest(reader, { id }, fields = 'status') {
  return (await reader.query(`query ($id: ID!) { quest(id: $id) { ${fields} } }`, { id })).quest
}

export async function readTask(reader, { id }, fields = 'status') {
  return (await reader.query(`query ($id: ID!) { task(id: $id) { ${fields} } }`, { id })).task
}
