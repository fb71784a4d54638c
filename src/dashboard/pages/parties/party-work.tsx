// These show what is inside a party, on a quest's page and on a standing party's alike.

import { Lock } from 'lucide-react'
import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { usePageCursor } from '../../data/address.js'
import { useSession, useViewer } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import type { PartyWorkFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { Empty, Pager } from '../../ui/lists.js'
import { Section } from '../../ui/page.js'
import { NoteDialog } from '../quests/parts/note-dialog.js'
import { Progress } from '../quests/parts/pieces.js'
import { AddTask } from '../tasks/add-task.js'
import { Deliverables } from '../tasks/deliverables.js'
import { TaskTree } from '../tasks/task-tree.js'
import styles from './parties.module.css'

const words = translated({
  en: {
    tasks: 'Tasks',
    deliverables: 'Deliverables',
    none: 'No tasks.',
    addFirst: 'No tasks yet. Add some to split the work and follow its progress.',
    outside: 'Tasks, deliverables and the room are seen only by those in the party.',
    inspect: 'Inspect',
    inspectTitle: 'Inspect the party',
    inspectText:
      'As a moderator you can read its board and its room for a while. The inspection is recorded, with your reason.',
  },
  zh: {
    tasks: '任务',
    deliverables: '交付物',
    none: '没有任务。',
    addFirst: '还没有任务。添加任务来分工并跟踪进度。',
    outside: '任务、交付物和聊天室仅小队成员可见。',
    inspect: '查阅',
    inspectTitle: '查阅小队',
    inspectText: '管理员可以在一段时间内查看其看板和聊天室。此次查阅及原因会被记录。',
  },
})

export function useWorkCursors(): { tasks?: string; deliverables?: string } {
  return { tasks: usePageCursor('tasks'), deliverables: usePageCursor('deliverables') }
}

function OutsiderNote({ partyId }: { partyId: string }): ReactNode {
  const { act } = useSession()
  const viewer = useViewer()
  if (!viewer) return null
  return (
    <div className={styles.outside}>
      <Lock />
      <span className="grow">{words.outside}</span>
      {viewer.isModerator && (
        <NoteDialog
          opener={words.inspect}
          title={words.inspectTitle}
          description={words.inspectText}
          isRequired
          onSubmit={(entries) =>
            act(mutations.partyInspect, { id: partyId, reason: entries.text('note') })
          }
        />
      )}
    </div>
  )
}

export function PartyBoard({ party }: { party: PartyWorkFragment }): ReactNode {
  const { progress, tasks } = party
  // Someone who has left has no progress, and still sees the tasks from before.
  if (!progress && tasks.nodes.length === 0) return <OutsiderNote partyId={party.id} />

  const mayAdd = allows(party, 'TASK_CREATE')
  const actions = (
    <>
      {progress && progress.total > 0 && (
        <Progress done={progress.completed} total={progress.total} />
      )}
      {mayAdd && <AddTask party={party} tasks={tasks.nodes} />}
    </>
  )
  return (
    <Section title={words.tasks} actions={actions}>
      {tasks.nodes.length > 0 ? (
        <TaskTree tasks={tasks.nodes} />
      ) : (
        <Empty>{mayAdd ? words.addFirst : words.none}</Empty>
      )}
      <Pager pageInfo={tasks.pageInfo} list="tasks" newestFirst />
    </Section>
  )
}

export function PartyDeliverables({ party }: { party: PartyWorkFragment }): ReactNode {
  const { nodes, pageInfo } = party.deliverables
  if (nodes.length === 0) return null
  return (
    <Section title={words.deliverables}>
      <Deliverables items={nodes} />
      <Pager pageInfo={pageInfo} list="deliverables" />
    </Section>
  )
}
