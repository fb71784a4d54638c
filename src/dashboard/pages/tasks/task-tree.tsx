import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { paths } from '../../data/address.js'
import type { TaskLineFragment, TaskNameFragment } from '../../generated/graphql.js'
import { TASK_STATUS } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { Badge } from '../../ui/notice.js'
import { Status } from '../../ui/status.js'
import { STAGE } from './pipeline.js'
import { isUnfinished } from './task.js'
import styles from './tasks.module.css'

const words = translated({
  en: { waitsFor: 'Waits for', after: 'After', partOf: 'Part of' },
  zh: { waitsFor: '等待', after: '前置', partOf: '属于' },
})

export function TaskLink({ task }: { task: TaskNameFragment }): ReactNode {
  return (
    <Link href={paths.task(task)} title={task.code} className={styles.taskLink}>
      <Status value={task.status} labels={TASK_STATUS} iconOnly />
      <span className="clip">{task.title}</span>
    </Link>
  )
}

function Related({ label, tasks }: { label: string; tasks: TaskNameFragment[] }): ReactNode {
  if (tasks.length === 0) return null
  return (
    <p className={styles.detail}>
      {label}
      {tasks.map((task) => (
        <TaskLink key={task.id} task={task} />
      ))}
    </p>
  )
}

interface BranchProps {
  task: TaskLineFragment
  all: TaskLineFragment[]
  /** The task's parent, if that is on another page of the list. */
  partOf?: TaskNameFragment | null
}

function Branch({ task, all, partOf }: BranchProps): ReactNode {
  const children = all.filter((each) => each.parent?.id === task.id)
  const isWaiting = isUnfinished(task) && task.dependsOn.some(isUnfinished)
  const { stage, status } = task
  return (
    <li>
      <div className={styles.line}>
        <Status value={status} labels={TASK_STATUS} iconOnly />
        <span className="code wide-only">{task.code}</span>
        <Link href={paths.task(task)} className={isUnfinished(task) ? 'grow strong' : 'grow muted'}>
          {task.title}
        </Link>
        {stage !== 'WORK' && stage !== 'ENDED' && (
          <Badge tone={stage === 'ESCALATED' ? 'bad' : 'neutral'}>{STAGE[stage]}</Badge>
        )}
        {status === 'IN_PROGRESS' && task.progress > 0 && (
          <span className="code">{task.progress}%</span>
        )}
        <span className={styles.assignee}>
          {task.assignee && <ActorLink actor={task.assignee} />}
        </span>
      </div>
      <Related label={words.partOf} tasks={partOf ? [partOf] : []} />
      <Related label={isWaiting ? words.waitsFor : words.after} tasks={task.dependsOn} />
      {status === 'BLOCKED' && task.note && (
        <p className={styles.detail}>
          <span className="clip">{`${TASK_STATUS.BLOCKED}: ${task.note}`}</span>
        </p>
      )}
      {children.length > 0 && (
        <ul className={styles.branches}>
          {children.map((child) => (
            <Branch key={child.id} task={child} all={all} />
          ))}
        </ul>
      )}
    </li>
  )
}

interface TreeProps {
  tasks: TaskLineFragment[]
  /** The task whose children these are. */
  rootId?: string
}

/** Each task under its parent, with what it waits for. */
export function TaskTree({ tasks, rootId }: TreeProps): ReactNode {
  const shown = new Set(tasks.map((task) => task.id))
  const tops = tasks.filter(({ parent }) => !parent || !shown.has(parent.id))
  return (
    <ul className={styles.tree}>
      {tops.map((task) => (
        <Branch
          key={task.id}
          task={task}
          all={tasks}
          partOf={task.parent?.id === rootId ? null : task.parent}
        />
      ))}
    </ul>
  )
}
