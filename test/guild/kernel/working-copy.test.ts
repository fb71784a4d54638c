import { beforeEach, describe, expect, test } from 'vitest'
import { Loaded } from '../../../src/guild/kernel/deciding/loaded.js'
import { columnsOf, relate } from '../../../src/guild/kernel/deciding/row-values.js'
import { WorkingCopy } from '../../../src/guild/kernel/deciding/working-copy.js'
import { mergeWrites } from '../../../src/guild/kernel/deciding/writes.js'
import { Prisma } from '../../../src/platform/database/models.js'

let copy

beforeEach(() => {
  copy = new WorkingCopy(new Loaded())
})

const stored = (id) => Object.freeze({ id, title: 'Marsh', status: 'OPEN', tags: ['maps'] })
const adopt = (id) => copy.adopt('Quest', stored(id))
const idsOfQuests = () => copy.rows('Quest').map(({ id }) => id)

describe('a row', () => {
  test('is one object, which keeps its changes when the row is loaded again', () => {
    const quest = adopt('a')
    copy.update('Quest', quest, { title: 'Hills' })
    expect(adopt('a')).toBe(quest)
    expect(copy.find('Quest', 'a')).toBe(quest)
    expect(copy.rows('Quest')[0]).toBe(quest)
    expect(quest.title).toBe('Hills')
  })

  test('is told from others by its whole key', () => {
    const setting = (agentId) => copy.adopt('RoomAgent', { roomId: 'room', agentId })
    expect(setting('a')).toBe(setting('a'))
    expect(setting('a')).not.toBe(setting('b'))
  })

  test('cannot be changed through a spread of it', () => {
    const spread = { ...adopt('a') }
    expect(() => copy.update('Quest', spread, { title: 'Hills' })).toThrow('Adopt it')
    expect(() => copy.remove('Quest', spread)).toThrow('Adopt it')
  })

  test('is listed in the order of the ids, until it is removed', () => {
    const last = adopt('c')
    expect(idsOfQuests()).toEqual(['c'])
    copy.insert('Quest', { id: 'b' })
    adopt('a')
    expect(idsOfQuests()).toEqual(['a', 'b', 'c'])

    copy.remove('Quest', last)
    adopt('c')
    expect(idsOfQuests()).toEqual(['a', 'b'])
    expect(copy.find('Quest', 'c')).toBeUndefined()
  })

  test('has relations that follow the copy, and that are none of its columns', () => {
    const quest = relate(adopt('a'), { seats: () => copy.rows('Seat') })
    expect(quest.seats).toEqual([])
    const seat = copy.insert('Seat', { questId: 'a' })
    expect(quest.seats).toEqual([seat])
    expect(columnsOf('Quest', quest)).toEqual(stored('a'))
  })
})

describe('an insert', () => {
  test("gets the schema's defaults, and an amount for its digits", () => {
    const quest = copy.insert('Quest', { title: 'Marsh', rewardAmount: '1.50' })
    expect(quest).toMatchObject({ revision: 1, shared: false, subtasks: [], tags: [] })
    expect(quest.deadline).toBeNull()
    expect(quest.rewardAmount).toEqual(new Prisma.Decimal('1.5'))
    expect([copy.isNew(quest), copy.isNew(adopt('a'))]).toEqual([true, false])
  })

  test('leaves undefined what only the database can fill', () => {
    expect(copy.insert('InboxItem', {}).position).toBeUndefined()
  })

  test('gets the same id in each run of a command, and another in the next command', () => {
    function idsOfRun(loaded) {
      const run = new WorkingCopy(loaded)
      return [run.insert('Quest', {}).id, run.newId(), run.insert('Task', {}).id]
    }
    const loaded = new Loaded()
    const ids = idsOfRun(loaded)
    expect(idsOfRun(loaded)).toEqual(ids)
    expect(new Set([...ids, ...idsOfRun(new Loaded())]).size).toBe(6)
  })
})

test('an update writes only what differs, and null but not undefined', () => {
  const quest = adopt('a')
  copy.update('Quest', quest, { title: 'Marsh', tags: ['maps'], status: undefined })
  expect(copy.writes).toEqual([])

  copy.update('Quest', quest, { title: 'Marsh', status: 'CANCELLED', deadline: null })
  expect(copy.writes.map(({ changes }) => changes)).toEqual([
    { status: 'CANCELLED', deadline: null },
  ])
})

describe('a mark', () => {
  test('takes back the inserts, updates, removals and statements after it', () => {
    const [changed, removed] = [adopt('a'), adopt('b')]
    copy.update('Quest', changed, { title: 'Kept' })
    const undo = copy.mark()
    copy.update('Quest', changed, { title: 'Hills', status: 'CANCELLED' })
    copy.update('Quest', changed, { title: 'Coast' })
    copy.remove('Quest', removed)
    copy.insert('Quest', { id: 'c' })
    copy.onCommit(async () => {})
    expect(idsOfQuests()).toEqual(['a', 'c'])

    undo()

    expect(copy.rows('Quest')).toEqual([{ ...stored('a'), title: 'Kept' }, stored('b')])
    expect(copy.writes).toMatchObject([{ kind: 'update', changes: { title: 'Kept' } }])
  })

  test('brings back a row that was removed and inserted anew', () => {
    const quest = adopt('a')
    const undo = copy.mark()
    copy.remove('Quest', quest)
    copy.insert('Quest', { id: 'a' })
    undo()
    expect(copy.find('Quest', 'a')).toBe(quest)
  })

  test('can be set inside another', () => {
    const quest = adopt('a')
    const undoOuter = copy.mark()
    copy.update('Quest', quest, { title: 'Hills' })
    const undoInner = copy.mark()
    copy.update('Quest', quest, { title: 'Coast' })
    undoInner()
    expect(quest.title).toBe('Hills')
    undoOuter()
    expect(quest.title).toBe('Marsh')
  })
})

describe('writes', () => {
  const statements = () =>
    mergeWrites(copy.writes).map(({ kind, rows = [], changes }) =>
      [kind, ...rows.map(({ id }) => id), JSON.stringify(changes)].join(' ').trim(),
    )

  test('that insert alike into one table share a statement', () => {
    for (const id of ['a', 'b']) copy.insert('Quest', { id })
    copy.insert('Quest', { id: 'c' }, { ifAbsent: true })
    copy.insert('Task', { id: 'd' }, { ifAbsent: true })
    expect(statements()).toEqual(['insert a b', 'insert c', 'insert d'])
  })

  test('that update one row share a statement, in which the later value wins', () => {
    copy.update('Quest', adopt('a'), { title: 'Hills', shared: true })
    copy.update('Quest', adopt('a'), { title: 'Coast' })
    expect(statements()).toEqual(['update a {"title":"Coast","shared":true}'])
  })

  test('that change several rows alike share a statement, which takes no change to only one', () => {
    for (const id of ['a', 'b']) copy.update('Quest', adopt(id), { shared: true })
    copy.update('Quest', adopt('a'), { title: 'Hills' })
    copy.update('Quest', adopt('b'), { title: 'Coast' })
    expect(statements()).toEqual([
      'update a b {"shared":true}',
      'update a {"title":"Hills"}',
      'update b {"title":"Coast"}',
    ])
  })

  test('to rows without an id stay apart', () => {
    for (const agentId of ['a', 'b']) {
      copy.update('RoomAgent', copy.adopt('RoomAgent', { roomId: 'r', agentId }), { muted: true })
    }
    expect(statements()).toHaveLength(2)
  })

  test('keep their order, and never merge across another', () => {
    copy.insert('Quest', { id: 'a' })
    copy.onCommit(async () => {})
    copy.insert('Quest', { id: 'b' })
    copy.remove('Quest', adopt('c'))
    copy.insert('Quest', { id: 'd' })
    expect(statements()).toEqual(['insert a', 'statement', 'insert b', 'delete c', 'insert d'])
  })

  test('insert a row as it was then, and update it afterwards', () => {
    copy.update('Quest', copy.insert('Quest', { id: 'a', title: 'Marsh' }), { title: 'Hills' })
    expect(mergeWrites(copy.writes)).toMatchObject([
      { kind: 'insert', rows: [{ title: 'Marsh' }] },
      { kind: 'update', changes: { title: 'Hills' } },
    ])
  })
})
