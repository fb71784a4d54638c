import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ActorNameFragment, TaskStage } from '../../generated/graphql.js'
import { labelsOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import type { Task } from './task.js'
import styles from './tasks.module.css'

export const STAGE = labelsOf<TaskStage>({
  PLANNING: ['Planning', '制定计划'],
  PLAN_REVIEW: ['Plan review', '计划审核'],
  WORK: ['Work', '执行'],
  RESULT_REVIEW: ['Result review', '结果审核'],
  ESCALATED: ['Escalated', '待人工裁决'],
  LESSONS: ['Lessons', '总结经验'],
  ENDED: ['Ended', '已结束'],
})

const words = translated({
  en: { pipeline: 'Pipeline', done: 'Done', anyone: 'Anyone in the party' },
  zh: { pipeline: '流程', done: '已完成', anyone: '小队中任何人' },
})

interface Step {
  stage: TaskStage
  actor?: ActorNameFragment | null
}

function stepsOf(task: Task): Step[] {
  const { requiresPlan, planner, assignee, reviewer, distiller, party } = task
  const steps: Step[] = []
  if (requiresPlan) steps.push({ stage: 'PLANNING', actor: planner ?? assignee })
  if (requiresPlan) steps.push({ stage: 'PLAN_REVIEW', actor: reviewer ?? party.leader })
  steps.push({ stage: 'WORK', actor: assignee })
  if (reviewer) steps.push({ stage: 'RESULT_REVIEW', actor: reviewer })
  if (distiller) steps.push({ stage: 'LESSONS', actor: distiller })
  return steps
}

/** An escalated task stands at the review that it did not pass. */
export function stageReached({ stage, status }: Task): TaskStage {
  if (stage !== 'ESCALATED') return stage
  return status === 'IN_REVIEW' ? 'RESULT_REVIEW' : 'PLAN_REVIEW'
}

/** Shows the steps that this task has, and who does each. */
export function Pipeline({ task }: { task: Task }): ReactNode {
  const steps = stepsOf(task)
  if (steps.length === 1 || task.status === 'CANCELLED') return null
  const reached = stageReached(task)
  const current =
    reached === 'ENDED' ? steps.length : steps.findIndex((step) => step.stage === reached)
  return (
    <ol aria-label={words.pipeline} className={styles.pipeline}>
      {steps.map(({ stage, actor }, index) => (
        <li
          key={stage}
          aria-current={index === current ? 'step' : undefined}
          className={index < current ? styles.done : undefined}
        >
          <span className="inline strong">
            {STAGE[stage]}
            {index < current && <Check aria-label={words.done} />}
          </span>
          {actor ? <ActorLink actor={actor} /> : words.anyone}
        </li>
      ))}
    </ol>
  )
}
