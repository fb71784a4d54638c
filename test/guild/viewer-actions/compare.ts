import { expect, vi } from 'vitest'
import { schema } from '../../../src/api/schema.js'
import { commands } from '../../../src/guild/kernel/command.js'
import { Refusal } from '../../../src/guild/kernel/refusal.js'
import { sampleArguments } from '../../support/schema-walk.js'

// Holds `viewerActions` to what the mutations do. Each mutation is really sent, but one that succeeds
// is made to fail at its very end, so that it is rolled back and the object stays as it was.

const UNDONE = 'It was done, and is rolled back.'

function mutationOf(action) {
  return action.toLowerCase().replace(/_(\w)/g, (_match, letter) => letter.toUpperCase())
}

function undoAfterRunning(name) {
  const command = commands.get(name)
  if ('decide' in command) {
    const decide = command.decide.bind(command)
    return vi.spyOn(command, 'decide').mockImplementation((...args) => {
      decide(...args)
      throw new Refusal('STALE', UNDONE)
    })
  }
  const run = command.run.bind(command)
  return vi.spyOn(command, 'run').mockImplementation(async (...args) => {
    await run(...args)
    throw new Refusal('STALE', UNDONE)
  })
}

/** Sends all of the mutations in one request, and returns each one's refusal. */
async function sendAll(viewer, requests) {
  const declared = []
  const variables = {}
  const fields = requests.map(({ name, args }) => {
    const field = schema.getMutationType().getFields()[name]
    const passed = field.args
      .filter((arg) => arg.name in args)
      .map((arg) => {
        const variable = `${name}_${arg.name}`
        declared.push(`$${variable}: ${arg.type.toString()}`)
        variables[variable] = args[arg.name]
        return `${arg.name}: $${variable}`
      })
    return `${name}(${passed.join(', ')}) { userErrors { code message } }`
  })
  const spies = requests.map(({ name }) => undoAfterRunning(name))
  try {
    const text = `mutation (${declared.join(', ')}) { ${fields.join(' ')} }`
    const data = await viewer.query(text, variables)
    return requests.map(({ name }) => data[name].userErrors[0])
  } finally {
    for (const spy of spies) spy.mockRestore()
  }
}

/** Compares the list with the mutations for one type, and remembers which actions it has seen listed. */
export class Comparison {
  #actions
  #listed = new Set()

  constructor(typeName) {
    this.#actions = schema
      .getType(`${typeName}ViewerAction`)
      .getValues()
      .map(({ name }) => name)
  }

  /**
   * `read` gives a viewer's list for the object, and by default finds it as a node. `args` adds to
   * the sample arguments of a mutation, in which every id is `id`. Null leaves the mutation out.
   */
  async check(viewers, { id, read = readNode(id), args = {} }) {
    const requests = this.#actions.flatMap((action) => {
      const name = mutationOf(action)
      if (args[name] === null) return []
      const sample = sampleArguments(schema.getMutationType().getFields()[name].args, { id })
      return { action, name, args: { ...sample, ...args[name] } }
    })
    for (const [who, viewer] of Object.entries(viewers)) {
      const listed = (await read(viewer)).toSorted()
      const refusals = await sendAll(viewer, requests)
      const done = requests.filter((_request, index) => refusals[index].message === UNDONE)
      const told = requests.map(({ name }, index) => `${name}: ${refusals[index].message}`)
      expect(listed, `to the ${who}, who was told\n${told.join('\n')}\n`).toEqual(
        done.map(({ action }) => action).toSorted(),
      )
      for (const action of listed) this.#listed.add(action)
    }
  }

  /** An action that no case lists would pass even if it could never be listed. */
  neverListed() {
    return this.#actions.filter((action) => !this.#listed.has(action))
  }
}

const NODES = ['Task', 'Room', 'Message', 'Relay', 'Actor', 'Quest', 'Party', 'Proposal']

export function readNode(id) {
  return async (viewer) => {
    const cases = NODES.map((type) => `... on ${type} { ${type}: viewerActions }`).join(' ')
    const { node } = await viewer.query(`query ($id: ID!) { node(id: $id) { ${cases} } }`, { id })
    return Object.values(node)[0]
  }
}
