use fangcun_core::*;
use fangcun_stars::*;
fn run(kind:&str,w:&[f64],seeds:std::ops::Range<u32>,nodes:u64)->(f64,u32,u64){
 let (side,sc,aim)=match kind{"p"=>(10,Scoring::PopStar,Aim::Score),"c"=>(10,Scoring::PopStar,Aim::Clear),_=>(15,Scoring::SameGame,Aim::Score)};
 for (i,w) in w.iter().enumerate(){outlook::MUT_W[i].store(*w as i32,std::sync::atomic::Ordering::Relaxed);}
 let (mut t,mut c,mut used)=(0,0,0); let n=seeds.len();
 for s in seeds{ let b=Board::random(side,side,5,&mut Rng::new(s,5)); let mut p=Planner::new(&b,sc,aim,0);
   while p.step(nodes.saturating_sub(p.nodes()))!=Progress::Done{}
   let b=p.best().unwrap(); t+=b.score; c+=(b.left==0) as u32; used+=p.nodes();}
 (t as f64/n as f64,c,used/n as u64)
}
fn main(){
 let a:Vec<String>=std::env::args().collect();
 let n:u32=a[2].parse().unwrap(); let nodes:u64=a[3].parse().unwrap();
 let parse=|s:&str|s.split(',').map(|w|w.parse().unwrap()).collect::<Vec<f64>>();
 if a[4]=="es"{ let mut m=parse(&a[5]); let sd=parse(&a[6]); let mut r=Rng::new(1,1); let off:u32=a[7].parse().unwrap();
  for g in 0..a[8].parse().unwrap(){ let mut pop=vec![];
   for _ in 0..5{ let d:Vec<f64>=sd.iter().map(|s|s*(r.below(2001) as f64/1000.0-1.0)*1.6).collect();
    for sg in [1.0,-1.0]{ let w:Vec<f64>=m.iter().zip(&d).map(|(m,d)|m+sg*d).collect(); let o=run(&a[1],&w,off+g*n..off+g*n+n,nodes); pop.push((if a[1]=="c"{-(o.2 as f64)}else{o.0},w)); } }
   pop.sort_by(|a,b|b.0.total_cmp(&a.0));
   for i in 0..m.len(){m[i]=0.2*m[i]+0.8*(0.4*pop[0].1[i]+0.3*pop[1].1[i]+0.2*pop[2].1[i]+0.1*pop[3].1[i]);}
   println!("{g} {:.0} {}",pop[4].0,m.iter().map(|w|format!("{w:.0}")).collect::<Vec<_>>().join(","));
  } return }
 for ws in &a[4..]{ println!("{ws} {:?}",run(&a[1],&parse(ws),0..n,nodes)); }
}
