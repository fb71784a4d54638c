import { type Event, Prisma } from '../database/models.js'
import { insertion, table } from '../database/rows.js'

export const eventRow = table<Event>(Prisma.EventScalarFieldEnum, {
  position: 'bigint',
  occurredAt: 'time',
  audienceIds: 'list',
})

export const eventsFrom = insertion<Event>('events', Object.values(Prisma.EventScalarFieldEnum))
