-- CreateEnum
CREATE TYPE "plan_status" AS ENUM ('NEEDED', 'IN_REVIEW', 'APPROVED');

-- CreateEnum
CREATE TYPE "review_subject" AS ENUM ('PLAN', 'RESULT');

-- CreateEnum
CREATE TYPE "review_verdict" AS ENUM ('APPROVED', 'SENT_BACK', 'SKIPPED');

-- AlterTable
ALTER TABLE "inbox_items" ADD COLUMN     "help_request_id" UUID;

-- AlterTable
ALTER TABLE "tasks" ADD COLUMN     "alias" TEXT,
ADD COLUMN     "alias_key" TEXT,
ADD COLUMN     "ancestor_ids" UUID[] DEFAULT ARRAY[]::UUID[],
ADD COLUMN     "closed_at" TIMESTAMPTZ(3),
ADD COLUMN     "deadline" TIMESTAMPTZ(3),
ADD COLUMN     "derived" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "distiller_id" UUID,
ADD COLUMN     "escalated" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "parent_id" UUID,
ADD COLUMN     "plan_revision" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "plan_status" "plan_status",
ADD COLUMN     "planner_id" UUID,
ADD COLUMN     "rejections" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "remind_at" TIMESTAMPTZ(3),
ADD COLUMN     "share_lessons" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "skill" TEXT,
ADD COLUMN     "slot" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "help_requests" (
    "id" UUID NOT NULL,
    "task_id" UUID NOT NULL,
    "asker_id" UUID NOT NULL,
    "question" TEXT NOT NULL,
    "skills" TEXT[],
    "helper_ids" UUID[],
    "outside" BOOLEAN NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "help_requests_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "help_answers" (
    "id" UUID NOT NULL,
    "request_id" UUID NOT NULL,
    "author_id" UUID NOT NULL,
    "text" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "help_answers_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "lessons" (
    "id" UUID NOT NULL,
    "task_id" UUID NOT NULL,
    "author_id" UUID NOT NULL,
    "title" TEXT NOT NULL,
    "pattern" TEXT,
    "pitfall" TEXT,
    "worth_keeping" BOOLEAN NOT NULL,
    "shared" BOOLEAN NOT NULL,
    "search_terms" TEXT[],
    "topic_terms" TEXT[],
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "lessons_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "plans" (
    "id" UUID NOT NULL,
    "task_id" UUID NOT NULL,
    "revision" INTEGER NOT NULL,
    "author_id" UUID NOT NULL,
    "text" TEXT NOT NULL,
    "verify_command" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "plans_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "reviews" (
    "id" UUID NOT NULL,
    "task_id" UUID NOT NULL,
    "subject" "review_subject" NOT NULL,
    "revision" INTEGER NOT NULL,
    "verdict" "review_verdict" NOT NULL,
    "reviewer_id" UUID,
    "note" TEXT,
    "escalation" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "reviews_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "task_changes" (
    "id" UUID NOT NULL,
    "task_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "actor_id" UUID,
    "status" "task_status" NOT NULL,
    "progress" INTEGER NOT NULL,
    "attempt" INTEGER NOT NULL,
    "note" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "task_changes_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "help_requests_task_id_id_idx" ON "help_requests"("task_id", "id");

-- CreateIndex
CREATE INDEX "help_answers_request_id_id_idx" ON "help_answers"("request_id", "id");

-- CreateIndex
CREATE UNIQUE INDEX "lessons_task_id_key" ON "lessons"("task_id");

-- CreateIndex
CREATE INDEX "lessons_search_terms_idx" ON "lessons" USING GIN ("search_terms");

-- CreateIndex
CREATE INDEX "lessons_topic_terms_idx" ON "lessons" USING GIN ("topic_terms");

-- CreateIndex
CREATE UNIQUE INDEX "plans_task_id_revision_key" ON "plans"("task_id", "revision");

-- CreateIndex
CREATE UNIQUE INDEX "reviews_task_id_subject_revision_escalation_key" ON "reviews"("task_id", "subject", "revision", "escalation");

-- CreateIndex
CREATE INDEX "task_changes_task_id_id_idx" ON "task_changes"("task_id", "id");

-- CreateIndex
CREATE INDEX "tasks_parent_id_id_idx" ON "tasks"("parent_id", "id") WHERE (parent_id IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "tasks_party_id_alias_key_key" ON "tasks"("party_id", "alias_key");

-- AddForeignKey
ALTER TABLE "help_requests" ADD CONSTRAINT "help_requests_task_id_fkey" FOREIGN KEY ("task_id") REFERENCES "tasks"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "help_answers" ADD CONSTRAINT "help_answers_request_id_fkey" FOREIGN KEY ("request_id") REFERENCES "help_requests"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "lessons" ADD CONSTRAINT "lessons_task_id_fkey" FOREIGN KEY ("task_id") REFERENCES "tasks"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "plans" ADD CONSTRAINT "plans_task_id_fkey" FOREIGN KEY ("task_id") REFERENCES "tasks"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_task_id_fkey" FOREIGN KEY ("task_id") REFERENCES "tasks"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tasks" ADD CONSTRAINT "tasks_parent_id_fkey" FOREIGN KEY ("parent_id") REFERENCES "tasks"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "task_changes" ADD CONSTRAINT "task_changes_task_id_fkey" FOREIGN KEY ("task_id") REFERENCES "tasks"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- What Prisma's schema cannot express

ALTER TABLE tasks
  DROP CONSTRAINT tasks_assignee_unless_open,
  ADD CONSTRAINT tasks_assignee_unless_open
    CHECK (derived OR status = 'CANCELLED' OR (status = 'OPEN') = (assignee_id IS NULL)),
  ADD CONSTRAINT tasks_parent_has_no_assignee CHECK (NOT derived OR assignee_id IS NULL),
  ADD CONSTRAINT tasks_no_work_before_the_plan
    CHECK (plan_status = 'APPROVED' OR status NOT IN ('IN_PROGRESS', 'IN_REVIEW', 'COMPLETED'));
