use fangcun_core::*;
use fangcun_stars::*;
fn main(){
 let a:Vec<String>=std::env::args().collect();
 let (side,sc,aim)=match a[1].as_str(){"p"=>(10,Scoring::PopStar,Aim::Score),"c"=>(10,Scoring::PopStar,Aim::Clear),_=>(15,Scoring::SameGame,Aim::Score)};
 let n:u32=a[2].parse().unwrap(); let nodes:u64=a[3].parse().unwrap();
 for ws in &a[4..]{
  for (i,w) in ws.split(',').enumerate(){outlook::mut_w[i].store(w.parse().unwrap(),std::sync::atomic::Ordering::Relaxed);}
  let (mut t,mut c,mut used)=(0,0,0);
  for s in 0..n{ let b=Board::random(side,side,5,&mut Rng::new(s,5)); let mut p=Planner::new(&b,sc,aim,0);
   while p.step(nodes.saturating_sub(p.nodes()))!=Progress::Done{}
   let b=p.best().unwrap(); t+=b.score; c+=(b.left==0) as u32; used+=p.nodes();}
  println!("{ws} mean {} cleared {c} nodes {}",t/n,used/n as u64);
 }
}
