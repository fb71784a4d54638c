import type { Task } from '../../../platform/database/models.js'
import { nestedRows } from '../../kernel/graphql/connections.js'
import type { Context } from '../../kernel/graphql/context.js'
import { BY_ID, type Page, windowOf } from '../../kernel/graphql/paging.js'

interface NestedList {
  relation: 'children' | 'history' | 'versions' | 'plans' | 'reviews' | 'helpRequests'
  args: object
  where?: object
}

/** Reads a page of a task's related rows. One statement serves all the tasks of an operation. */
export async function pageOfTask<Row extends { id: string }>(
  context: Context,
  task: Task,
  { relation, args, where = {} }: NestedList,
): Promise<Page<Row>> {
  const window = windowOf(BY_ID, args)
  const list = { name: `Task.${relation}`, args, parentId: task.id }
  const rows = await nestedRows(context, list, async (ids) => {
    const select = { id: true, [relation]: window.slice(where) }
    const tasks = await context.sql.task.findMany({ where: { id: { in: ids } }, select })
    // Prisma cannot type a selection whose key is chosen at run time.
    const selected = tasks as unknown as ({ id: string } & Record<typeof relation, Row[]>)[]
    return selected.map((each) => [each.id, each[relation]] as const)
  })
  return window.toPage(rows)
}
