import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import type { PartyTeamFragment, TaskLineFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import type { Entries } from '../../ui/entries.js'
import { FieldGroup, FieldRow, SelectField, TextArea, TextField, Tick } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { DeadlineField } from '../quests/parts/fields.js'
import { isUnfinished, rosterOptions } from './task.js'
import styles from './tasks.module.css'

const words = translated({
  en: {
    add: 'Add a task',
    submit: 'Add',
    title: 'Title',
    description: 'Description',
    assignee: 'Assignee',
    anyone: 'Anyone in the party',
    reviewer: 'Reviewer',
    noReview: 'None for the result',
    parent: 'Part of',
    noParent: 'No other task',
    dependsOn: 'Waits for',
    plan: 'Needs a plan before work starts',
    planHint: '· The reviewer judges it or, without one, the leader.',
  },
  zh: {
    add: '添加任务',
    submit: '添加',
    title: '标题',
    description: '描述',
    assignee: '负责人',
    anyone: '小队中任何人',
    reviewer: '审核人',
    noReview: '结果无需审核',
    parent: '上级任务',
    noParent: '无',
    dependsOn: '前置任务',
    plan: '开工前须先提交计划',
    planHint: '· 由审核人审核；未指定时由队长审核。',
  },
})

interface AddTaskProps {
  party: PartyTeamFragment
  /** The tasks on screen, which the new one can wait for or be a part of. */
  tasks: TaskLineFragment[]
}

export function AddTask({ party, tasks }: AddTaskProps): ReactNode {
  const { act } = useSession()
  const roster = rosterOptions(party.members)
  const unfinished = tasks.filter(isUnfinished)
  const parents = Object.fromEntries(
    unfinished.filter((task) => !task.assignee).map((task) => [task.id, task.title]),
  )

  function create(entries: Entries): Promise<unknown> {
    return act(mutations.taskCreate, {
      input: {
        partyId: party.id,
        title: entries.text('title'),
        description: entries.optional('description'),
        assigneeId: entries.choice('assignee'),
        reviewerId: entries.choice('reviewer'),
        parentId: entries.choice('parent'),
        deadline: entries.moment('deadline'),
        dependsOn: entries.all('dependsOn'),
        requiresPlan: entries.isTicked('plan'),
      },
    })
  }
  return (
    <FormDialog opener={words.add} title={words.add} submit={words.submit} onSubmit={create}>
      <TextField name="title" label={words.title} required />
      <TextArea name="description" label={words.description} />
      <FieldRow>
        <SelectField
          name="assignee"
          label={words.assignee}
          options={{ '': words.anyone, ...roster }}
        />
        <SelectField
          name="reviewer"
          label={words.reviewer}
          options={{ '': words.noReview, ...roster }}
        />
      </FieldRow>
      <FieldRow>
        <SelectField
          name="parent"
          label={words.parent}
          options={{ '': words.noParent, ...parents }}
        />
        <DeadlineField />
      </FieldRow>
      {unfinished.length > 0 && (
        <FieldGroup label={words.dependsOn}>
          <div className={styles.choices}>
            {unfinished.map((task) => (
              <Tick
                key={task.id}
                name="dependsOn"
                value={task.id}
                label={task.title}
                hint={task.code}
              />
            ))}
          </div>
        </FieldGroup>
      )}
      <Tick name="plan" label={words.plan} hint={words.planHint} />
    </FormDialog>
  )
}
