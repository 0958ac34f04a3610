package render

import (
	"runtime"
	"sync"
	"sync/atomic"

	"raysmith/pkg/engine/render/internal/kernel"
)

// workerPool shares numbered jobs among the cores. Its goroutines end with each run,
// so a Renderer needs no closing.
type workerPool struct {
	workers []*worker
	job     func(*worker, int)
	jobs    int
	taken   atomic.Int64
	running sync.WaitGroup
}

// worker is one core's scratch space.
type worker struct {
	*Renderer
	goroutine func() // made once, since starting a method as a goroutine allocates

	texels, shaded []uint32
	knots          []kernel.Light
	// unlit holds the runs of the present row that the level's light does not fall on.
	unlit []run
	// bandDecals are the floor decals in the present band.
	bandDecals  []*floorDecal
	caster      caster
	faceBuilder faceBuilder
}

// init makes a worker for each core.
func (p *workerPool) init(r *Renderer) {
	for range runtime.GOMAXPROCS(0) {
		w := &worker{Renderer: r}
		w.goroutine = func() {
			p.takeJobs(w)
			p.running.Done()
		}
		p.workers = append(p.workers, w)
	}
}

// run calls job with each number below jobs, and returns when all are done.
func (p *workerPool) run(job func(*worker, int), jobs int) {
	p.job = job
	p.jobs = jobs
	p.taken.Store(0)
	for _, w := range p.workers[1:min(jobs, len(p.workers))] {
		p.running.Add(1)
		go w.goroutine()
	}
	p.takeJobs(p.workers[0])
	p.running.Wait()
}

func (p *workerPool) takeJobs(w *worker) {
	for n := int(p.taken.Add(1)); n <= p.jobs; n = int(p.taken.Add(1)) {
		p.job(w, n-1)
	}
}
